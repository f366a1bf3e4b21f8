// Looks for a small input on which a program gives no answer, and tells that from code that is merely slow.
import { isOverLimit, isSearchedFailure } from '../../contract/search';
import { overflowsStack } from '../../contract/verdict';
import type { Candidate } from '../candidate';
import { Clock } from '../clock';
import { encode, type SearchContext, textOf } from '../context';
import type { Encounters } from '../encounters';
import type { Examiner } from '../examiner';
import type { Panel } from '../panel';
import type { Confirmed, Found } from '../search';
import { askInTurn, type Source, type Trial } from '../sources/source';
import { type Observe, withSighting } from './sighting';
import { type TimedAnswerer, TINY_CELLS } from './timed-answerer';

/** Code that overruns only on larger inputs than this is slow. */
export const LARGEST_OVERRUN = 5000;
/** What the whole search may take, less a margin for watching the program. */
const WHOLE_MS = 8300;
const SEARCH_MS = { least: 1500, most: 4000 };
const LOOKING_SHARE = 0.6;
const MAX_OVERRUNS = 20;
const MAX_SETBACKS = 2;

export interface Parties {
  own: TimedAnswerer;
  met: Encounters;
  examiner: Examiner;
  panel: Panel;
  sources: Source[];
  observe: Observe | undefined;
  /** It was accepted, so only a loop that was seen counts against it. */
  hasPassed: boolean;
}

/** So short, and with such low numbers, that slowness is an unlikely cause of an overrun on it. */
export function isPlain(candidate: Candidate, { rules }: SearchContext): boolean {
  return candidate.cells <= 100 && !/\d{4}/.test(textOf(candidate, rules));
}

export class OverrunSearch {
  /** The inputs on which the program finished. */
  private readonly finished: Candidate[] = [];
  private smallest: Candidate | null = null;
  private isSlow = false;

  constructor(
    private readonly parties: Parties,
    private readonly context: SearchContext,
    private readonly base: Trial,
  ) {}

  /** `spentMs` of the whole search have gone. */
  async run(spentMs: number): Promise<Confirmed | 'slow' | 'exhausted' | 'time'> {
    const { own, sources } = this.parties;
    const { searchTimeFactor } = this.context.resources;
    const leftMs = WHOLE_MS - spentMs - (await this.limitMs());
    const capMs = Math.min(SEARCH_MS.most, Math.max(SEARCH_MS.least, leftMs)) * searchTimeFactor;
    own.hurries = 'always';
    for (let setbacks = 0; setbacks <= MAX_SETBACKS; setbacks++) {
      const found = await askInTurn(sources, this.trialOn(new Clock(capMs)));
      if (this.isSlow) break;
      if (typeof found === 'string') return found;
      const settled = await this.settle(found);
      if (settled !== 'again') return settled;
      this.smallest = null;
    }
    return 'slow';
  }

  /** As on a host of the usual speed. */
  private async limitMs(): Promise<number> {
    const { rules, resources } = this.context;
    const allowance = await this.parties.own.runner.allowance();
    return (rules.limits.cpuMs * allowance) / resources.searchTimeFactor;
  }

  private trialOn(clock: Clock): Trial {
    const { met } = this.parties;
    const most = met.overruns().length + MAX_OVERRUNS;
    const [suspect] = met.overruns(LARGEST_OVERRUN).sort((one, other) => one.cells - other.cells);
    return {
      ...this.base,
      fails: (candidate) => this.overruns(candidate),
      timeUsed: () => (this.isSlow || met.overruns().length >= most ? Infinity : clock.used()),
      offTheClock: (work) => clock.stoppedFor(work),
      isCostly: () => true,
      suspect,
      look: { timeShare: LOOKING_SHARE, largestCells: LARGEST_OVERRUN },
    };
  }

  private async overruns(candidate: Candidate): Promise<boolean> {
    const { own, met, examiner, panel } = this.parties;
    await met.fails(candidate);
    const expected = await examiner.expectedOf(candidate);
    if (expected === null) return false;
    if (!own.hasOverrun(candidate)) {
      if (candidate.cells <= TINY_CELLS) this.finished.push(candidate);
      // An endless loop has a sharp edge: just short of it, the program is as quick as ever.
      const isShrinking = this.smallest !== null && candidate.cells <= this.smallest.cells;
      this.isSlow ||= isShrinking && (await own.tookLong(candidate));
      return false;
    }
    if (await panel.objectsTo(candidate, expected)) return false;
    if (!this.smallest || candidate.cells < this.smallest.cells) this.smallest = candidate;
    return true;
  }

  /** Nothing that is no larger took the program long, so it is not slow by degrees. */
  private async isAbrupt({ cells }: Candidate): Promise<boolean> {
    for (const candidate of this.finished)
      if (candidate.cells <= cells && (await this.parties.own.tookLong(candidate))) return false;
    return cells <= TINY_CELLS;
  }

  private async settle(found: Found): Promise<Confirmed | 'slow' | 'again'> {
    const { own, examiner, panel, observe, hasPassed } = this.parties;
    const { context } = this;
    const { candidate, isMinimal } = found;
    const { cores } = context.resources;
    const isAbrupt = !hasPassed && (await this.isAbrupt(candidate));
    const watch = () => observe?.(encode(candidate, context.rules)) ?? Promise.resolve(null);
    // Where a sighting decides nothing, the other core looks for it during the run under the real limit.
    const speaksForItself = isAbrupt && isMinimal;
    const earlier = speaksForItself ? null : await watch();
    const isEndless = earlier !== null && earlier.certainty !== 'observed';
    const isTelling = isMinimal || (isPlain(candidate, context) && (earlier !== null || !observe));
    if (!isEndless && !(isAbrupt && isTelling)) return 'slow';

    const expected = await examiner.freshlyExpectedOf(candidate);
    if (expected === null) return 'again';
    const test = { input: textOf(candidate, context.rules), expected };
    const askOthers = async () => ({
      sighting: speaksForItself ? await watch() : earlier,
      isAgreed: await panel.confirms(candidate, test),
    });
    const trying = examiner.tryFresh(own, candidate, expected);
    const asking = cores.hasSpare ? cores.occupy(askOthers) : trying.then(askOthers);
    await Promise.allSettled([trying, asking]);
    const [result, { sighting, isAgreed }] = [await trying, await asking];
    if (!isAgreed) {
      examiner.ruleOut(candidate);
      return 'again';
    }
    if (!isSearchedFailure(result.verdict))
      return (await own.learnFrom(candidate, result.cpuMs)) ? 'slow' : 'again';
    // What was seen explains no wrong answer, and no other crash.
    const isExplained = isOverLimit(result.verdict) || overflowsStack(result.explanation);
    const explanation = withSighting(result.explanation, isExplained ? sighting : null);
    return { ...found, counterexample: { ...result, explanation } };
  }
}
