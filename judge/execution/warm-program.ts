import type { Resident } from '../sandbox/sandbox';
import type { BuiltProgram, RunOptions } from './built-program';
import type { Outcome } from './decide';

/**
 * Runs a program on input after input in one resident, which loads it anew for each. That is dozens
 * of times quicker than a process each, and only nearly as clean. So it guides a search or a survey,
 * and whatever they report is confirmed by `BuiltProgram.run`.
 */
export class WarmProgram {
  private resident: Resident | null = null;

  constructor(private readonly built: BuiltProgram) {}

  /** A crash is not explained. */
  async run(
    input: Uint8Array,
    timeShare: number,
    answerBytes = 0,
    limits: RunOptions['limits'] = {},
  ): Promise<Outcome> {
    const { built } = this;
    const options = { answerBytes, hasty: { timeShare }, limits };
    if (!this.resident?.isThere) this.resident = built.openResident();
    const outcome = this.resident && (await built.runIn(this.resident, input, options));
    // What earlier inputs left behind counts towards its memory, too.
    const mayBeWornOut = outcome?.execution.exceeded === 'memory';
    return outcome && !mayBeWornOut ? outcome : built.run(input, options);
  }

  async close(): Promise<void> {
    await this.resident?.end();
  }
}
