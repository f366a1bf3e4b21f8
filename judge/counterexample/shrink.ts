import type { Value } from '../contract/value';
import type { Candidate } from './candidate';
import { pairSteps } from './shrinkers/pair-steps';
import { simplerThan } from './shrinkers/simplicity';
import { sizeSteps } from './shrinkers/size-steps';
import type { Step } from './shrinkers/step';
import { valueSteps } from './shrinkers/value-steps';
import { candidateFrom, type Space } from './space';

export type Fails = (candidate: Candidate) => Promise<boolean>;

/** Fewer steps than this would not make an input noticeably plainer. */
const FEWEST_WORTH_TRYING = 30;

/** Counts work, so that where it ends does not depend on the machine. The time cap is behind it. */
export class Budget {
  wasExhausted = false;

  constructor(
    private readonly left: { evaluations: number; cells: number },
    private readonly isOutOfTime: () => boolean,
  ) {}

  /** Whether a few dozen inputs of this size still fit. If not, it counts as used up. */
  hasRoomFor({ cells }: Candidate): boolean {
    this.wasExhausted ||= this.left.cells < FEWEST_WORTH_TRYING * cells;
    return !this.wasExhausted;
  }

  /** False once it is used up. An input that is made, and then not run, takes no evaluation. */
  spend({ cells }: Pick<Candidate, 'cells'>, evaluations = 1): boolean {
    this.left.evaluations -= evaluations;
    this.left.cells -= cells;
    this.wasExhausted ||= this.left.evaluations < 0 || this.left.cells < 0 || this.isOutOfTime();
    return !this.wasExhausted;
  }
}

export interface Shrinking {
  space: Space;
  fails: Fails;
  budget: Budget;
}

/** Beyond this there are too many pairs, and too little to gain from one. */
const LARGEST_WITH_PAIR_STEPS = 1000;

class Shrinker {
  private readonly passed = new Set<string>();

  constructor(
    public current: Candidate,
    private readonly shrinking: Shrinking,
  ) {}

  /** Takes each step that still fails. After one, it starts again or goes on at about the same place. */
  async sweep(steps: (values: Value[]) => Iterable<Step>, restarts = false): Promise<boolean> {
    const start = this.current;
    for (let skipped: number | null = 0; skipped !== null;) {
      const index = await this.takeFirst(steps(this.current.values), skipped);
      skipped = index === null ? null : restarts ? 0 : Math.max(0, index - 3);
    }
    return this.current !== start;
  }

  shorten(): Promise<boolean> {
    return this.sweep((values) => sizeSteps(values, this.shrinking.space.input), true);
  }

  /** The index of the step that was taken. */
  private async takeFirst(steps: Iterable<Step>, skipped: number): Promise<number | null> {
    const { space, fails, budget } = this.shrinking;
    if (budget.wasExhausted) return null;
    const isSimpler = simplerThan(this.current, space.input);
    let index = -1;
    for (const step of steps) {
      if (++index < skipped) continue;
      const candidate = candidateFrom(space, step());
      const isWorthRunning = candidate && !this.passed.has(candidate.key) && isSimpler(candidate);
      if (!budget.spend(candidate ?? this.current, isWorthRunning ? 1 : 0)) return null;
      if (!isWorthRunning) continue;
      if (await fails(candidate)) {
        this.current = candidate;
        return index;
      }
      this.passed.add(candidate.key);
    }
    return null;
  }
}

/** Ends where no step that makes it shorter still fails, or where the budget does. */
export async function shorten(start: Candidate, shrinking: Shrinking): Promise<Candidate> {
  const shrinker = new Shrinker(start, shrinking);
  await shrinker.shorten();
  return shrinker.current;
}

/**
 * Simplifies and shortens in turn, since each can open the way for the other. With no `maxSplits`,
 * and unless the budget ends first, no single step from the result still fails.
 */
export async function shrink(
  start: Candidate,
  shrinking: Shrinking,
  maxSplits?: number,
): Promise<Candidate> {
  const { space } = shrinking;
  const shrinker = new Shrinker(start, shrinking);
  if (!shrinking.budget.hasRoomFor(start)) return start;
  for (;;) {
    const isSimpler = await shrinker.sweep((values) => valueSteps(values, space, maxSplits));
    if ((await shrinker.shorten()) || isSimpler) continue;
    const isThorough = maxSplits === undefined && shrinker.current.cells <= LARGEST_WITH_PAIR_STEPS;
    if (!isThorough || !(await shrinker.sweep((values) => pairSteps(values, space))))
      return shrinker.current;
  }
}
