import type { Counterexample, Named, Program } from '../contract/job';
import type { SearchEnding } from '../contract/search';
import type { Explanation } from '../contract/verdict';
import type { Compare } from '../execution/comparer';
import { Answerer } from './answerer';
import type { Candidate } from './candidate';
import { Clock } from './clock';
import type { SearchContext } from './context';
import { type Authorities, Examiner } from './examiner';
import { Mistakes } from './mistakes';
import { type Disagreement, Panel } from './panel';
import { BrokenProblem } from './runner';
import type { Found, Look } from './search';
import type { Source, Trial } from './sources/source';

const TIME_CAP_MS = 11_000;
/** Looking stops early enough that what was found can still be shrunk. */
const FULL_LOOK: Look = { timeShare: 0.7, largestCells: Infinity };
/** After a pass most code is right, and then looking is all that a search costs. */
const BRIEF_LOOK: Look = { timeShare: 2000 / TIME_CAP_MS, largestCells: 5000 };
/** Naming the mistake may go on until this share of the time cap. */
const HINT_TIME_SHARE = 1.2;
/** How often a search starts again, after what it found could not be shown. */
const MAX_SETBACKS = 6;
const MAX_COMPARED = 300;
const LARGEST_COMPARED = 20_000;

export interface SearchSubject extends Authorities {
  program: Program;
  /** The problem's correct solutions, apart from its reference. */
  solutions?: Named[];
  mistakes: Named[];
  /** The program passed every test, so most likely nothing will be found: look only briefly. */
  afterPass?: boolean;
}

export interface Tally {
  inputs: number;
  /** Of those, how many the problem ruled out. */
  invalid: number;
  /** Of a valid one. */
  largestCells: number;
  endedBy: SearchEnding;
}

export interface SearchResult {
  counterexample: Counterexample | null;
  /** The name of the wrong solution that answers as the program does. */
  mistake: string | null;
  /** No single shrinking step still fails. */
  isMinimal: boolean;
  /** Null if the program could not be built. `explanation` then says why. */
  tried: Tally | null;
  explanation?: Explanation;
  /** For the problem's author, and never for the learner. */
  disagreements: Disagreement[];
}

interface Confirmed extends Found {
  counterexample: Counterexample;
}

/** One search: the learner's program against the problem's own, on inputs from any sources. */
export class Investigation {
  private readonly own: Answerer;
  private readonly examiner: Examiner;
  private readonly panel: Panel;
  private readonly mistakes: Mistakes;
  private readonly clock: Clock;
  private readonly look: Look;
  /** Each valid input that the program has met, and whether it failed. */
  private readonly met = new Map<
    string,
    { candidate: Candidate | null; cells: number; fails: boolean }
  >();
  private readonly invalid = new Set<string>();

  constructor(
    subject: SearchSubject,
    private readonly sources: Source[],
    context: SearchContext,
    compare: Compare,
  ) {
    this.own = new Answerer(subject.program, context, new Map());
    this.examiner = new Examiner(subject, context, compare);
    this.panel = new Panel(subject.solutions ?? [], context, compare);
    this.mistakes = new Mistakes(subject.mistakes, context, this.examiner);
    this.clock = new Clock(TIME_CAP_MS * context.resources.searchTimeFactor);
    this.look = subject.afterPass ? BRIEF_LOOK : FULL_LOOK;
  }

  async run(): Promise<SearchResult> {
    const { disagreements } = this.panel;
    const nothing = { counterexample: null, mistake: null, isMinimal: false, disagreements };
    const built = await this.clock.stoppedFor(() => this.own.runner.built());
    if ('verdict' in built) return { ...nothing, tried: null, explanation: built.explanation };
    const outcome = await this.search().catch((error: unknown) => {
      if (error instanceof BrokenProblem) return 'broken' as const;
      throw error;
    });
    if (typeof outcome === 'string') return { ...nothing, tried: this.tally(outcome) };
    const { counterexample, isMinimal } = outcome;
    const tried = this.tally('found');
    return { counterexample, mistake: await this.nameMistake(), isMinimal, tried, disagreements };
  }

  async close(): Promise<void> {
    const parts = [this.own, this.examiner, this.panel, this.mistakes, ...this.sources];
    await Promise.all(parts.map(async (part) => part.close?.()));
  }

  /** What has been learnt is kept from one round to the next, so a round repeats little. */
  private async search(): Promise<Confirmed | SearchEnding> {
    for (let setbacks = 0; setbacks <= MAX_SETBACKS; setbacks++) {
      const found = await this.findFailure();
      if (typeof found === 'string') return this.isDisputed() ? 'disputed' : found;
      const { candidate } = found;
      const confirmed = await this.examiner.confirm(this.own, candidate);
      if (confirmed === 'passed') {
        const wasMisled =
          (await this.examiner.dismissResidentIfWrong(candidate)) ||
          (await this.own.distrustResident());
        if (!wasMisled) return 'unconfirmed';
      } else if (confirmed !== 'invalid') {
        if (await this.clock.stoppedFor(() => this.panel.confirms(candidate, confirmed)))
          return { ...found, counterexample: confirmed };
        this.examiner.ruleOut(candidate);
      }
      this.met.clear();
      if (setbacks === 0) this.clock.rewindTo(this.look.timeShare / 2);
    }
    return this.isDisputed() ? 'disputed' : 'unconfirmed';
  }

  private isDisputed(): boolean {
    return this.panel.disagreements.length > 0;
  }

  /** Each source may look until its share of the time, and that of those before it, has gone. */
  private async findFailure(): Promise<Found | 'exhausted' | 'time'> {
    let wasCutShort = false;
    for (const [index, source] of this.sources.entries()) {
      const timeShare = (this.look.timeShare * (index + 1)) / this.sources.length;
      const found = await source.find(this.trialWith({ ...this.look, timeShare }));
      if (found) return found;
      wasCutShort ||= this.clock.used() > timeShare;
    }
    return wasCutShort ? 'time' : 'exhausted';
  }

  private trialWith(look: Look): Trial {
    return {
      isAdmitted: (candidate) => this.counted(candidate, this.examiner.isAdmitted(candidate)),
      isValid: (candidate) => this.isValid(candidate),
      fails: (candidate) => this.fails(candidate),
      timeUsed: () => this.clock.used(),
      offTheClock: (work) => this.clock.stoppedFor(work),
      look,
      mistakes: this.mistakes,
    };
  }

  private isValid(candidate: Candidate): Promise<boolean> {
    return this.counted(candidate, this.examiner.isValid(candidate));
  }

  private async counted({ key }: Candidate, validity: Promise<boolean>): Promise<boolean> {
    if (!(await validity)) this.invalid.add(key);
    return validity;
  }

  private async fails(candidate: Candidate): Promise<boolean> {
    const { examiner, panel, met } = this;
    const { key, cells } = candidate;
    const known = met.get(key);
    if (known) return known.fails;
    const fails = await examiner.fails(this.own, candidate);
    const expected = fails ? await examiner.expectedOf(candidate) : null;
    if (expected !== null && (await panel.objectsTo(candidate, expected)))
      examiner.ruleOut(candidate);
    if (!(await this.isValid(candidate))) return false;
    met.set(key, { candidate: cells <= LARGEST_COMPARED ? candidate : null, cells, fails });
    return fails;
  }

  private tally(endedBy: SearchEnding): Tally {
    const { met, invalid } = this;
    const largestCells = [...met.values()].reduce((most, { cells }) => Math.max(most, cells), 0);
    return { inputs: met.size + invalid.size, invalid: invalid.size, largestCells, endedBy };
  }

  private async nameMistake(): Promise<string | null> {
    if (this.mistakes.key === null) return null;
    const candidates: Candidate[] = [];
    for (const source of this.sources)
      candidates.push(...((await source.evidence?.(this.trialWith(this.look))) ?? []));
    const met = [...this.met.values()].sort(
      (one, other) => Number(other.fails) - Number(one.fails),
    );
    candidates.push(...met.flatMap(({ candidate }) => candidate ?? []).slice(0, MAX_COMPARED));
    return this.mistakes.nameThatOf(
      this.own,
      [...new Map(candidates.map((candidate) => [candidate.key, candidate])).values()],
      () => this.clock.used() > HINT_TIME_SHARE,
    );
  }
}
