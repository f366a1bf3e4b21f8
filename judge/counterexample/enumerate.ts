// The smallest inputs, one by one. Where a validator accepts few, chance would seldom meet them.
import { type Filler, isNewIn } from '../contract/conform/draft';
import type { SizeRange } from '../contract/spec';
import type { Candidate } from './candidate';
import { candidateFrom, type Space } from './space';

/** Of more values than this, such as a range of numbers, only the plainest are tried. */
const ALL_UP_TO = 6;
const PLAINEST_TRIED = 3;
/** An order makes many decisions lead to the same input. A size is left after so many cells of repeats. */
const MAX_WASTED_CELLS = 3000;
const MAX_GROWTH = 16;

/** Goes through all decisions that make sizes grow by at most so much in all. */
class Odometer implements Filler {
  private digits: { digit: number; count: number }[] = [];
  private position = 0;
  private grown = 0;

  constructor(
    private readonly growth: number,
    private readonly valuesTried: number,
  ) {}

  size({ min, max }: SizeRange): number {
    const most = Math.min(max - min, this.growth - this.grown);
    // The largest come first, as the others have had their turn.
    const more = most - this.read(most + 1);
    this.grown += more;
    return min + more;
  }

  pick(count: number): number {
    return this.read(count <= ALL_UP_TO ? count : Math.min(count, this.valuesTried));
  }

  /** False after the last. */
  advance(): boolean {
    const index = this.digits.findLastIndex(({ digit, count }) => digit + 1 < count);
    if (index < 0) return false;
    this.digits = this.digits.slice(0, index + 1);
    this.digits[index].digit++;
    this.position = this.grown = 0;
    return true;
  }

  private read(count: number): number {
    return (this.digits[this.position++] ??= { digit: 0, count }).digit;
  }
}

/** Each once, by growing size. There are far too many to take them all. */
export function* enumerate(space: Space): Generator<Candidate> {
  const seen = new Set<string>();
  // Where no size can grow, the values do.
  const canGrow = space.axes.some(({ min, max }) => min < max);
  for (let growth = 0; growth <= MAX_GROWTH; growth++) {
    const odometer = new Odometer(growth, PLAINEST_TRIED + (canGrow ? 0 : growth));
    let wasted = 0;
    do {
      const candidate = candidateFrom(space, [], odometer);
      if (candidate && isNewIn(seen, candidate.key)) {
        wasted = 0;
        yield candidate;
      } else {
        wasted += candidate?.cells ?? MAX_WASTED_CELLS / 10;
      }
    } while (wasted < MAX_WASTED_CELLS && odometer.advance());
  }
}
