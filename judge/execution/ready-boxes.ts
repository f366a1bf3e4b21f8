import type { Toolchain } from '../languages/language';
import type { Box, Command, ResidentCommand, Sandbox } from '../sandbox/sandbox';
import { type Cores, MAX_LANES } from './cores';

/** So that a result, and the pages that are read right after it, do not share the cores with the next box. */
const PAUSE_MS = 150;

/**
 * Keeps one empty box, with its processes started, for each toolchain that learners have used. A box
 * is given out once, and the next is made while nothing is being judged.
 */
export class ReadyBoxes {
  private readonly ready = new Map<Toolchain, Box>();
  /** With the runtime of the last program, as the next is likely to be for the same problem. */
  private readonly wanted = new Map<Toolchain, ResidentCommand | null>();
  private timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly sandbox: Sandbox,
    private readonly cores: Cores,
  ) {}

  async take(toolchain: Toolchain): Promise<Box> {
    const box = this.ready.get(toolchain);
    this.ready.delete(toolchain);
    return box ?? this.sandbox.openBox(toolchain.view);
  }

  expectMore(toolchain: Toolchain, runtime: ResidentCommand | null): void {
    this.wanted.set(toolchain, runtime);
  }

  /** Call it when a job has ended. */
  refillSoon(): void {
    clearTimeout(this.timer);
    // A failure only means that the next job opens its own.
    this.timer = setTimeout(() => void this.refill().catch(() => {}), PAUSE_MS).unref();
  }

  private async refill(): Promise<void> {
    const lanes = Math.min(this.cores.count, MAX_LANES);
    for (const [toolchain, runtime] of this.wanted) {
      if (!this.cores.isIdle) return;
      this.wanted.delete(toolchain);
      if (this.ready.has(toolchain)) continue;
      const box = await this.sandbox.openBox(toolchain.view);
      box.prepare?.(
        runtime
          ? { roles: ['program'], runtimes: Array<ResidentCommand>(lanes).fill(runtime) }
          : { roles: [...Array<Command['role']>(lanes).fill('program'), 'compiler'], runtimes: [] },
      );
      void this.ready.get(toolchain)?.close();
      this.ready.set(toolchain, box);
    }
  }
}
