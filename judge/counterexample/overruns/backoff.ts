import type { Candidate } from '../candidate';

const EXACT_UP_TO = 64;
const MOST_SKIPPED = 15;

function sizeOf({ cells }: Candidate): number {
  return cells <= EXACT_UP_TO ? cells : EXACT_UP_TO + Math.round(Math.log2(cells));
}

/** A look for a wrong answer skips ever more inputs of a size at which the program keeps overrunning. */
export class Backoff {
  private readonly sizes = new Map<number, { streak: number; toSkip: number }>();

  skips(candidate: Candidate): boolean {
    const size = this.sizes.get(sizeOf(candidate));
    return size !== undefined && size.toSkip-- > 0;
  }

  learn(candidate: Candidate, hasOverrun: boolean): void {
    const streak = hasOverrun ? (this.sizes.get(sizeOf(candidate))?.streak ?? 0) + 1 : 0;
    const toSkip = Math.min(MOST_SKIPPED, 4 ** (streak - 1) - 1);
    this.sizes.set(sizeOf(candidate), { streak, toSkip });
  }
}
