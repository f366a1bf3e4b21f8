import { type Cores, MAX_LANES } from './cores';
import type { Toolchain } from './languages/language';
import type { Box, Command, Sandbox } from './sandbox/sandbox';

/** So that a result, and the pages that are read right after it, do not share the cores with the next box. */
const PAUSE_MS = 150;

/**
 * Keeps one empty box, with its processes started, for each toolchain that has been used. A box is
 * given out once, and the next is made while nothing is being judged.
 */
export class ReadyBoxes {
  private readonly ready = new Map<Toolchain, Box>();
  private readonly wanted = new Set<Toolchain>();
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

  /** Call it when a job has ended, with the toolchain of a learner's code if it had one. */
  refillSoon(toolchain?: Toolchain | null): void {
    if (toolchain) this.wanted.add(toolchain);
    clearTimeout(this.timer);
    // A failure only means that the next job opens its own.
    this.timer = setTimeout(() => void this.refill().catch(() => {}), PAUSE_MS).unref();
  }

  private async refill(): Promise<void> {
    const lanes = Math.min(this.cores.count, MAX_LANES);
    for (const toolchain of this.wanted) {
      if (!this.cores.isIdle) return;
      this.wanted.delete(toolchain);
      if (this.ready.has(toolchain)) continue;
      const { view, resident } = toolchain;
      const box = await this.sandbox.openBox(view);
      // Beside a resident, one new process is enough for the build or for a failure.
      const roles = Array<Command['role']>(resident ? 1 : lanes).fill('program');
      box.prepare?.({
        roles: resident ? roles : [...roles, 'compiler'],
        residents: resident ? Array<typeof resident>(lanes).fill(resident) : [],
      });
      void this.ready.get(toolchain)?.close();
      this.ready.set(toolchain, box);
    }
  }
}
