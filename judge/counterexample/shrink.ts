import { type Candidate, candidateOf } from './candidate';
import { sizeSteps } from './size-steps';
import type { Space, Tree } from './space';
import { valueSteps } from './value-steps';

export type Fails = (candidate: Candidate) => Promise<boolean>;

/** Counts work, so that where it ends does not depend on the machine. The time cap is behind it. */
export class Budget {
  wasExhausted = false;

  constructor(
    private readonly left: { evaluations: number; cells: number },
    private readonly isOutOfTime: () => boolean,
  ) {}

  /** False once it is used up. */
  spend({ cells }: Candidate): boolean {
    this.left.evaluations--;
    this.left.cells -= cells;
    this.wasExhausted ||= this.left.evaluations < 0 || this.left.cells < 0 || this.isOutOfTime();
    return !this.wasExhausted;
  }
}

type Steps = (trees: Tree[]) => Iterable<Tree[]>;

export interface Shrinking {
  space: Space;
  fails: Fails;
  budget: Budget;
}

/** Takes each step that still fails. After one, it goes on at about the same place in the list. */
async function sweep(
  start: Candidate,
  steps: Steps,
  { fails, budget }: Shrinking,
  restarts: boolean,
): Promise<Candidate> {
  let current = start;
  for (let skipped = 0, previous: Candidate | undefined; previous !== current;) {
    previous = current;
    let index = 0;
    for (const trees of steps(current.trees)) {
      if (index++ < skipped) continue;
      const candidate = candidateOf(trees);
      if (!budget.spend(candidate)) return current;
      if (!(await fails(candidate))) continue;
      current = candidate;
      skipped = restarts ? 0 : Math.max(0, index - 4);
      break;
    }
  }
  return current;
}

/** Ends where no step that makes it shorter still fails, or where the budget does. */
export function shorten(start: Candidate, shrinking: Shrinking): Promise<Candidate> {
  return sweep(start, (trees) => sizeSteps(shrinking.space, trees), shrinking, true);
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
  const steps: Steps = (trees) => valueSteps(shrinking.space, trees, maxSplits);
  for (let current = start; ;) {
    const next = await shorten(await sweep(current, steps, shrinking, false), shrinking);
    if (next === current) return current;
    current = next;
  }
}
