import type { Resident } from '../sandbox/sandbox';
import type { Compared } from './comparer';
import { type Entrant, ruleOn, type Trial, tryTest } from './try-test';

/** A resident that fails a good test after so many was worn out by them, and gets a successor. */
const ROUNDS_WORTH_A_RESTART = 8;
/**
 * Tests tend to grow. After one this long, a runtime's start hardly counts, and the next might outlast
 * what a shared runtime may pass and have to be run twice.
 */
const LONG_TEST_MS = 400;

/**
 * Runs one program's tests, one after another. Starting a runtime takes longer than most tests, so a
 * lane starts one resident, which gives each test a fork, a V8 context or a class loader of its own.
 * Only a pass counts from there: anything else is run again in a new process, which has the last word.
 */
export class Lane {
  private resident: Resident | null = null;
  private rounds = 0;
  private usesResidents = true;

  constructor(
    private readonly entrant: Entrant,
    private readonly signal: AbortSignal,
    private lastCpuMs = 0,
  ) {}

  get expectsLongTest(): boolean {
    return this.lastCpuMs > LONG_TEST_MS;
  }

  /** Another lane, which expects what this one does. */
  branch(): Lane {
    return new Lane(this.entrant, this.signal, this.lastCpuMs);
  }

  async try(input: Uint8Array, test: Compared): Promise<Trial> {
    const { entrant, signal } = this;
    signal.throwIfAborted();
    const mayBeLong = this.expectsLongTest && !entrant.built.forksRounds;
    const trial = await (mayBeLong ? tryTest(entrant, input, test) : this.tryQuickly(input, test));
    this.lastCpuMs = trial.outcome.execution.cpuMs;
    return trial;
  }

  private async tryQuickly(input: Uint8Array, test: Compared): Promise<Trial> {
    const quick = await this.tryInResident(input, test);
    // A fork that ran out of time had all the time that a new process would get.
    const isFinal = this.entrant.built.forksRounds && quick?.outcome.execution.exceeded === 'cpu';
    if (quick && (quick.decision.verdict === 'AC' || isFinal)) return quick;
    void this.resident?.end();
    this.signal.throwIfAborted();
    const trial = await tryTest(this.entrant, input, test);
    this.usesResidents &&= trial.decision.verdict === 'AC' && this.rounds >= ROUNDS_WORTH_A_RESTART;
    return trial;
  }

  private async tryInResident(input: Uint8Array, test: Compared): Promise<Trial | null> {
    const { built } = this.entrant;
    if (!this.usesResidents) return null;
    if (!this.resident?.isThere) [this.resident, this.rounds] = [built.openResident(), 0];
    const outcome =
      this.resident && (await built.runIn(this.resident, input, Buffer.byteLength(test.expected)));
    this.rounds++;
    return outcome && ruleOn(this.entrant, outcome, test);
  }
}
