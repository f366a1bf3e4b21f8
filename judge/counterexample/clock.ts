/** The time that one search has. */
export class Clock {
  private startedAt = performance.now();

  constructor(private readonly capMs: number) {}

  /** How much of it has gone, from 0 to 1 and beyond. */
  used(): number {
    return (performance.now() - this.startedAt) / this.capMs;
  }

  /** For work that a worker does once for a problem, and that its first search must not pay for. */
  async stoppedFor<Result>(work: () => Promise<Result>): Promise<Result> {
    const before = performance.now();
    const result = await work();
    this.startedAt += performance.now() - before;
    return result;
  }

  /** Gives time back, so that no more than this share has gone. */
  rewindTo(share: number): void {
    this.startedAt = Math.max(this.startedAt, performance.now() - share * this.capMs);
  }
}
