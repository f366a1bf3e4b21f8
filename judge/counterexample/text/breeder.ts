// Makes new inputs from valid ones. It is seeded, so the same code always meets the same inputs.
import { Random } from '../random';
import { Chooser } from './chooser';
import { cutsOf } from './cuts';
import { Filler, type Scale } from './filler';
import { type Axis, type Picks, type Sheet, upTo } from './sheet';
import type { Study } from './study';

const SEED = 4231;
const MOVES = [
  'afresh',
  'afresh',
  'afresh',
  'refill',
  'column',
  'nudge',
  'nudge',
  'resize',
  'cut',
  'splice',
] as const;
const SIZES = [0, 1, 2, 2, 3, 3, 4, 4, 5, 6, 8, 11, 16, 30];
const MODEST_SCALES: Scale[] = ['tiny', 'small', 'small', 'medium', 'seen'];
const ALL_SCALES: Scale[] = [...MODEST_SCALES, ...MODEST_SCALES, 'wide', 'wide', 'extreme'];
/** Large numbers can make a program slow, so they wait until so many inputs have been valid. */
const MODEST_INPUTS = 120;
const LONGEST_PARENT = 300;

export class Breeder {
  private readonly random = new Random(SEED);
  private readonly chooser = new Chooser(this.random);
  private readonly offspring: Sheet[] = [];
  private validCount = 0;

  constructor(
    private readonly study: Study,
    /** Valid inputs to begin with. More may be added. */
    readonly ancestors: Sheet[],
  ) {}

  /** Null if the change came to nothing. Call `learn` after each. */
  next(): Sheet | null {
    const { random } = this;
    const parent = this.pickParent();
    switch (this.chooser.choose('move', MOVES)) {
      case 'afresh': {
        const resized = this.resized(parent, parent.axes);
        return resized && this.filled(resized, (filler) => filler.fill(() => true));
      }
      case 'refill':
        return this.filled(parent, (filler) => filler.fill(() => true));
      case 'column': {
        const chosen = random.pick([...this.study.columns.keys()]);
        return this.filled(parent, (filler) => filler.fill((column) => column === chosen));
      }
      case 'nudge': {
        const cells = random.shuffled(parent.cells).slice(0, random.pick([1, 1, 2, 3]));
        return this.filled(parent, (filler) => cells.forEach((cell) => filler.nudge(cell)));
      }
      case 'resize':
        return this.resized(parent, random.shuffled(parent.axes).slice(0, 1));
      case 'cut':
        return this.cut(parent);
      case 'splice':
        return this.spliced(parent, this.pickParent());
    }
  }

  /** Give it the last input if that was new and valid, and otherwise null. */
  learn(valid: Sheet | null): void {
    this.chooser.learn(valid !== null);
    if (!valid) return;
    this.validCount++;
    if (valid.text.length <= LONGEST_PARENT) this.offspring.push(valid);
  }

  /** Often a recent one, so that inputs wander off. */
  private pickParent(): Sheet {
    const { random, offspring, ancestors } = this;
    if (offspring.length === 0 || random.chance(0.25)) return random.pick(ancestors);
    return random.pick(random.chance(0.5) ? offspring : offspring.slice(-8));
  }

  private filled(sheet: Sheet, work: (filler: Filler) => void): Sheet | null {
    const { random, chooser } = this;
    const scale = random.pick(this.validCount < MODEST_INPUTS ? MODEST_SCALES : ALL_SCALES);
    const filler = new Filler(sheet, this.study, scale, random, chooser);
    work(filler);
    return sheet.changed(filler.written);
  }

  private resized(sheet: Sheet, axes: Axis[]): Sheet | null {
    const { random, chooser } = this;
    const picks: Picks = new Map();
    for (const axis of axes.filter(({ size }) => size > 0)) {
      const { name, size, count } = axis;
      if (!count && chooser.choose(`resize ${name}`, ['yes', 'no']) === 'no') continue;
      const most = chooser.choose(`size ${name}`, SIZES);
      const length = random.between(Math.ceil(most * 0.75), most);
      const repeats = upTo(Math.max(0, length - size)).map(() => random.below(size));
      const steps = [...random.shuffled(upTo(size)).slice(0, length), ...repeats];
      picks.set(axis, random.chance(0.7) ? steps.sort((one, other) => one - other) : steps);
    }
    return sheet.resized(picks);
  }

  private cut(sheet: Sheet): Sheet | null {
    const { random } = this;
    if (sheet.axes.length === 0) return null;
    const axis = random.pick(sheet.axes);
    const kept = upTo(axis.size).toSpliced(random.below(axis.size), random.between(1, 2));
    return random.pick([...cutsOf(sheet, new Map([[axis, kept]]), this.study.pointers)]);
  }

  /** Some lines take the words of others of their shape, from another input or from the same. */
  private spliced(sheet: Sheet, donor: Sheet): Sheet | null {
    const { random } = this;
    const [chosen, share] = [random.below(sheet.lines.length), random.pick([0, 0.3, 1])];
    return sheet.withLines(
      sheet.lines.map((words, line) => {
        const shape = sheet.shapes[line];
        if (line !== chosen && !(shape.isRow && random.chance(share))) return words;
        const alike = donor.lines.filter((_, other) => donor.shapes[other] === shape);
        return alike.length > 0 ? random.pick(alike) : words;
      }),
    );
  }
}
