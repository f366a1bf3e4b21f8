/** The most that one job uses at once. */
export const MAX_LANES = 3;

/** Counts what is running, so that a job spreads its tests only over cores that nothing else wants. */
export class Cores {
  private busy = 0;

  constructor(readonly count: number) {}

  get isIdle(): boolean {
    return this.busy === 0;
  }

  get hasSpare(): boolean {
    return this.busy < this.count;
  }

  get isOverbooked(): boolean {
    return this.busy > this.count;
  }

  async occupy<Result>(work: () => Promise<Result>): Promise<Result> {
    this.busy++;
    try {
      return await work();
    } finally {
      this.busy--;
    }
  }
}
