// A family is one kind of input, at any size.
import type { Filling } from '../../contract/growth';
import type { Candidate } from '../../counterexample/candidate';
import type { Axis } from '../../counterexample/space';

export interface Sized {
  candidate: Candidate;
  /** It may differ from the size that was asked for. */
  size: number;
}

export interface Family {
  /** Null if there is no spec to say what its size is. */
  lead: Axis | null;
  filling: Filling | null;
  /** The input keeps to the spec, and may still be invalid. */
  make(size: number, seed: number): Sized | null | Promise<Sized | null>;
}

/** A validator or the reference may refuse one draw and accept the next. */
const SEEDS = [1, 2, 3];

/** The valid inputs of one family. Each is made once, so all runs at one size get the same. */
export class Inputs {
  private readonly made = new Map<number, Sized | null>();

  constructor(
    readonly family: Family,
    private readonly isValid: (candidate: Candidate) => Promise<boolean>,
  ) {}

  /** The very smallest may be invalid, or be a case that the program forgot. */
  get smallestSizes(): number[] {
    return [1, 2, 4].map((factor) => factor * Math.max(1, this.family.lead?.min ?? 1));
  }

  async at(asked: number, attempts = SEEDS.length): Promise<Sized | null> {
    if (!this.made.has(asked)) this.made.set(asked, await this.make(asked, attempts));
    return this.made.get(asked) ?? null;
  }

  /** The greatest size that is allowed and, going by the inputs so far, has no more cells. */
  largestWithin(cells: number): number {
    const most = this.family.lead?.max ?? Number.MAX_SAFE_INTEGER;
    const [last, ...earlier] = [...this.made]
      .flatMap(([asked, sized]) => (sized ? { asked, cells: sized.candidate.cells + 1 } : []))
      .sort((one, other) => other.asked - one.asked);
    const before = earlier.find(({ asked }) => asked * 2 <= last.asked);
    if (!before || before.cells >= last.cells) return most;
    const exponent = Math.log(last.cells / before.cells) / Math.log(last.asked / before.asked);
    return Math.min(most, Math.floor(last.asked * (cells / last.cells) ** (1 / exponent)));
  }

  private async make(asked: number, attempts: number): Promise<Sized | null> {
    for (const seed of SEEDS.slice(0, attempts)) {
      const sized = await this.family.make(asked, seed);
      if (sized && (await this.isValid(sized.candidate))) return sized;
    }
    return null;
  }
}
