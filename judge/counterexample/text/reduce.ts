// Makes a failing text smaller. Every step is shorter, or as long and earlier in the alphabet, so it ends.
import { Random } from '../random';
import { axesOf, cutsOf, type Pointers, renumbered } from './cuts';
import { ascending, fromUnits, magnitudeOf, placesOf, toUnits, unitsInOne } from './decimal';
import { type Axis, type Cell, groupBy, lettersOf, type Picks, type Sheet, upTo } from './sheet';

export interface Reduction {
  pointers: Pointers;
  /** The text is valid, and the program fails on it. */
  fails: (text: string) => Promise<boolean>;
  isSpent: () => boolean;
}

const SEED = 97;
/** A large text is dear to run, and often fails in any small part of it. */
const EXCERPT_SIZES = [2, 3, 4, 6, 8, 12, 16, 24, 50, 100, 300, 1000, 5000];
/** An axis this short has every stretch dropped, and not only its halves and quarters. */
const SHORT_AXIS = 9;
/** Only a text of so few words is simplified word by word. */
const FEW_WORDS = 150;
const NAMES = 'abcdefghijklmnopqrstuvwxyz';

export function isSimpler(one: string, other: string): boolean {
  return one.length < other.length || (one.length === other.length && one < other);
}

/** The boldest first. */
function simplerNumbers(word: string, places: number): string[] {
  const [units, one] = [toUnits(word, places), unitsInOne(places)];
  const size = magnitudeOf(units);
  const leading = 10n ** BigInt(`${size}`.length - 1);
  const smaller = [0n, one, 2n * one, size / 1000n, size / 10n, size / 2n, size - (size % leading)];
  const near = size <= 100n * one ? [(size * 3n) / 4n, size - one] : [];
  const signed = [...smaller, ...near]
    .filter((each) => each >= 0n)
    .map((each) => (units < 0n ? -each : each));
  const rounded = places > 1 ? [fromUnits(toUnits(word, 1), 1)] : [];
  return [...rounded, ...[...signed, size].map((each) => fromUnits(each, places))];
}

/** Changes to all of some numbers at once, which keep their order or their proportions. */
function* rescalings(cells: Cell[]): Generator<[Cell, string][]> {
  const places = Math.max(...new Set(cells.map(({ word }) => Number(placesOf(word)))));
  const numbers = cells.map(({ word }) => toUnits(word, places));
  const sorted = [...new Set(numbers)].sort(ascending);
  const ranks = new Map(sorted.map((number, rank) => [number, BigInt(rank)]));
  const one = unitsInOne(places);
  const changes: ((number: bigint) => bigint)[] = [
    (number) => ((ranks.get(number) ?? 0n) + 1n) * one,
    (number) => number - sorted[0] + one,
    ...[1000n, 10n, 2n].map((divisor) => (number: bigint) => number / divisor || number),
  ];
  for (const change of changes)
    yield cells.map((cell, index) => [cell, fromUnits(change(numbers[index]), places)]);
}

class Reducer {
  constructor(
    public best: Sheet,
    private readonly reduction: Reduction,
  ) {}

  /** Whether it came to a text that no step makes simpler. */
  async run(): Promise<boolean> {
    await this.tryExcerpts();
    for (let pieces = 2; !this.reduction.isSpent();) {
      const before = this.best;
      await this.dropSteps(pieces);
      await this.takeFirst(this.asWholes());
      const isFew = this.best.cells.length <= FEW_WORDS;
      if (isFew) await this.dropLetters(pieces);
      const sizes = [...this.axes(), ...(isFew ? this.words().map(lettersOf) : [])];
      const isFinest = sizes.every(({ size }) => size <= pieces);
      if (isFew && isFinest) await this.simplifyWords();
      if (this.best !== before) continue;
      if (isFinest) return isFew && !this.reduction.isSpent();
      pieces *= 2;
    }
    return false;
  }

  private axes(): Axis[] {
    return axesOf(this.best, this.reduction.pointers);
  }

  /** Those that are neither a count, nor of a length that one announces. */
  private freeCells(): Cell[] {
    const { best } = this;
    return best.cells.filter(
      (cell) => !best.axisCountedBy(cell) && !best.shapes[cell.line].letters,
    );
  }

  private words(): Cell[] {
    return this.freeCells().filter(({ word }) => placesOf(word) === null);
  }

  private async takeFirst(sheets: Iterable<Sheet | null>): Promise<boolean> {
    const { fails, isSpent } = this.reduction;
    if (isSpent()) return false;
    for (const sheet of sheets) {
      if (sheet && isSimpler(sheet.text, this.best.text) && (await fails(sheet.text))) {
        this.best = sheet;
        return true;
      }
      if (isSpent()) break;
    }
    return false;
  }

  private cut(picks: Picks): Promise<boolean> {
    return this.takeFirst(cutsOf(this.best, picks, this.reduction.pointers));
  }

  /** The start, the end and a stretch between, of every long axis at once. */
  private async tryExcerpts(): Promise<void> {
    const random = new Random(SEED);
    const axes = this.axes();
    for (const length of EXCERPT_SIZES) {
      const long = axes.filter(({ size }) => size > 2 * length && size > SHORT_AXIS);
      for (const share of long.length > 0 ? [0, 1, random.fraction()] : []) {
        const picks: Picks = new Map();
        for (const axis of long) {
          const start = Math.round(share * (axis.size - length));
          picks.set(axis, upTo(start + length, start));
        }
        if (await this.cut(picks)) return;
      }
    }
  }

  /** `axisNow` gives the axis in the best text, which changes on the way. */
  private async dropFrom(axisNow: () => Axis | undefined, pieces: number): Promise<void> {
    const size = axisNow()?.size ?? 0;
    const isShort = size <= SHORT_AXIS;
    for (const length of isShort ? upTo(size + 1, 1).reverse() : [Math.ceil(size / pieces)]) {
      for (let end = size; end >= (isShort ? length : 1) && !this.reduction.isSpent();) {
        const axis = axisNow();
        if (!axis) return;
        const start = Math.max(0, Math.min(end, axis.size) - length);
        const kept = upTo(axis.size).toSpliced(start, length);
        end -= (await this.cut(new Map([[axis, kept]]))) || !isShort ? length : 1;
      }
    }
  }

  private async dropSteps(pieces: number): Promise<void> {
    // Cases go before what is inside them, and their axis is the last to be read.
    for (const name of new Set(
      this.axes()
        .map((axis) => axis.name)
        .reverse(),
    )) {
      let known = { sheet: this.best, axes: this.axes().filter((axis) => axis.name === name) };
      const named = (): Axis[] => {
        if (known.sheet !== this.best)
          known = { sheet: this.best, axes: this.axes().filter((axis) => axis.name === name) };
        return known.axes;
      };
      for (let index = 0; index < named().length && !this.reduction.isSpent(); index++)
        await this.dropFrom(() => named().at(index), pieces);
    }
  }

  private async dropLetters(pieces: number): Promise<void> {
    for (const { line, index } of this.words()) {
      const letters = () => lettersOf(this.best.cellsOn(line)[index]);
      await this.dropFrom(() => (letters().size > 1 ? letters() : undefined), pieces);
    }
  }

  /** Renumbers, renames and rescales. */
  private *asWholes(): Generator<Sheet | null> {
    const { best } = this;
    const { pointers } = this.reduction;
    if (pointers.size > 0) yield renumbered(best, pointers);
    const numbers = this.freeCells().filter(({ word }) => placesOf(word) !== null);
    const amounts = numbers.filter(({ column }) => !pointers.has(column));
    const columns = [...groupBy(numbers, ({ column }) => column).values()];
    const listed = amounts.filter((cell) => !best.isHeading(cell));
    for (const cells of [amounts, listed, ...columns].filter(({ length }) => length > 1))
      for (const changes of rescalings(cells)) yield best.changed(changes);
  }

  /** Each word wherever it stands, and then each place by itself. */
  private async simplifyWords(): Promise<void> {
    const alike = [...groupBy(this.freeCells(), ({ word }) => word).values()];
    const alone = alike
      .filter(({ length }) => length > 1)
      .flatMap((cells) => cells.map((cell) => [cell]));
    for (const cells of [...alike, ...alone])
      while (await this.takeFirst(this.replacements(cells)));
  }

  private *replacements(cells: Cell[]): Generator<Sheet | null> {
    const { best } = this;
    const word = best.lines[cells[0].line][cells[0].index];
    const places = placesOf(word);
    const taken = new Set(best.lines.flat());
    const name = [...(/^[A-Z]/.test(word) ? NAMES.toUpperCase() : NAMES)].find(
      (each) => !taken.has(each),
    );
    const others =
      places === null ? [word.length > 1 ? (name ?? word) : word] : simplerNumbers(word, places);
    for (const other of others) yield best.changed(cells.map((cell) => [cell, other]));
  }
}

/** `start` need not have been run: only a text that fails takes its place. */
export async function reduce(
  start: Sheet,
  reduction: Reduction,
): Promise<{ sheet: Sheet; isMinimal: boolean }> {
  const reducer = new Reducer(start, reduction);
  const isMinimal = await reducer.run();
  return { sheet: reducer.best, isMinimal };
}
