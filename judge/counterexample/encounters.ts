import type { SearchEnding } from '../contract/search';
import type { Candidate } from './candidate';
import type { Examiner } from './examiner';
import type { TimedAnswerer } from './overruns/timed-answerer';
import type { Panel } from './panel';

const MAX_COMPARED = 300;
const LARGEST_COMPARED = 20_000;

export interface Tally {
  inputs: number;
  /** Of those, how many the problem ruled out. */
  invalid: number;
  /** Of a valid one. */
  largestCells: number;
  endedBy: SearchEnding;
}

/** Tries the learner's program on inputs, and keeps what became of each. */
export class Encounters {
  hasMetFailure = false;
  private readonly finished = new Map<
    string,
    { candidate: Candidate | null; cells: number; fails: boolean }
  >();
  private readonly overrun = new Map<string, Candidate>();
  private readonly invalid = new Set<string>();

  constructor(
    private readonly own: TimedAnswerer,
    private readonly examiner: Examiner,
    private readonly panel: Panel,
  ) {}

  isAdmitted(candidate: Candidate): Promise<boolean> {
    return this.counted(candidate, this.examiner.isAdmitted(candidate));
  }

  isValid(candidate: Candidate): Promise<boolean> {
    return this.counted(candidate, this.examiner.isValid(candidate));
  }

  /** By a wrong answer or a crash. */
  async fails(candidate: Candidate): Promise<boolean> {
    const { own, examiner, panel, finished } = this;
    const { key, cells } = candidate;
    const known = finished.get(key);
    if (known) return known.fails;
    const fails = await examiner.fails(own, candidate);
    const expected = fails ? await examiner.expectedOf(candidate) : null;
    if (expected !== null && (await panel.objectsTo(candidate, expected)))
      examiner.ruleOut(candidate);
    if (!(await this.isValid(candidate))) return false;
    if (own.hasOverrun(candidate)) {
      this.overrun.set(key, candidate);
      return false;
    }
    this.overrun.delete(key);
    this.hasMetFailure ||= fails;
    finished.set(key, { candidate: cells <= LARGEST_COMPARED ? candidate : null, cells, fails });
    return fails;
  }

  /** The valid inputs on which the program was stopped at a limit. */
  overruns(largestCells = Infinity): Candidate[] {
    return [...this.overrun.values()].filter(({ cells }) => cells <= largestCells);
  }

  /** Some to compare it with other programs on, those that it failed first. */
  toCompare(): Candidate[] {
    return [...this.finished.values()]
      .sort((one, other) => Number(other.fails) - Number(one.fails))
      .flatMap(({ candidate }) => candidate ?? [])
      .slice(0, MAX_COMPARED);
  }

  /** For when the failures can no longer be trusted. */
  forgetAnswers(): void {
    this.finished.clear();
    this.hasMetFailure = false;
  }

  /** A search that found nothing says that the program agreed on its inputs, which leaves out overruns. */
  tally(endedBy: SearchEnding): Tally {
    const valid = [...this.finished.values(), ...(endedBy === 'found' ? this.overruns() : [])];
    const largestCells = valid.reduce((most, { cells }) => Math.max(most, cells), 0);
    const invalid = this.invalid.size;
    return { inputs: valid.length + invalid, invalid, largestCells, endedBy };
  }

  private async counted({ key }: Candidate, validity: Promise<boolean>): Promise<boolean> {
    if (!(await validity)) this.invalid.add(key);
    return validity;
  }
}
