import { isDeepStrictEqual } from 'node:util';
import { tokensMatch } from '../checkers/tokens';
import { hasInputSpec } from '../contract/input/has-input-spec';
import type { Counterexample, Program } from '../contract/job';
import { parseLiteral } from '../contract/literal-reader';
import type { Explanation } from '../contract/verdict';
import type { Compare } from '../execution/comparer';
import type { Validate } from '../execution/validators';
import { Answerer, type SearchContext } from './answerer';
import type { Candidate } from './candidate';
import { gatherEvidence } from './evidence';
import { Examiner } from './examiner';
import { nameMistake } from './mistakes';
import { OwnGenerator } from './own-generator';
import { findAmong, findCounterexample, type Found, type Look } from './search';
import type { Dimensions } from './space';

const TIME_CAP_MS = 11_000;
/** After a pass most code is right, and then looking is all that a search costs. */
const BRIEF_LOOK = { lookingMs: 2000, largestCells: 5000 };
const EVIDENCE_CAP_MS = 30_000;
/** Naming the mistake may go on until this share of the time cap. */
const HINT_TIME_SHARE = 1.2;
const MAX_COMPARED = 300;
const LARGEST_GENERATED_EVIDENCE = 16;

export interface SearchSubject {
  program: Program;
  reference: Program;
  generator?: Program;
  mistakes: { name: string; program: Program }[];
  /** The program passed every test, so most likely nothing will be found: look only briefly. */
  afterPass?: boolean;
}

export interface SearchResult {
  counterexample: Counterexample | null;
  /** The name of the wrong solution that answers as the program does. */
  mistake: string | null;
  /** No single shrinking step still fails. */
  isMinimal: boolean;
  tried: { inputs: number; largestCells: number };
  /** Why the program could not be built, if it could not. */
  explanation?: Explanation;
}

/** One search: the learner's program against the problem's own. */
export class Investigation {
  private readonly own: Answerer;
  private readonly reference: Answerer;
  private readonly mistakes: Map<string, Answerer>;
  private readonly examiner: Examiner;
  private readonly generator: OwnGenerator | undefined;
  /** Each input that the program has met, and whether it failed. */
  private readonly tried = new Map<
    string,
    { candidate: Candidate | null; cells: number; fails: boolean }
  >();
  private startedAt = 0;
  private readonly look: Look | undefined;

  constructor(
    subject: SearchSubject,
    private readonly context: SearchContext,
    { compare, validate }: { compare: Compare; validate: Validate | null },
  ) {
    const { replies } = context.resources.memory;
    if (subject.afterPass) {
      const { lookingMs, largestCells } = BRIEF_LOOK;
      this.look = { timeShare: lookingMs / TIME_CAP_MS, largestCells };
    }
    this.own = new Answerer(subject.program, context, new Map());
    this.reference = new Answerer(subject.reference, context, replies);
    this.mistakes = new Map(
      subject.mistakes.map(({ name, program }) => [name, new Answerer(program, context, replies)]),
    );
    this.examiner = new Examiner(context, this.reference, compare, validate);
    this.generator = subject.generator && new OwnGenerator(subject.generator, context);
  }

  async run(lead: Dimensions): Promise<SearchResult> {
    const built = await this.own.built();
    if ('verdict' in built)
      return {
        explanation: built.explanation,
        counterexample: null,
        mistake: null,
        isMinimal: false,
        tried: { inputs: 0, largestCells: 0 },
      };
    this.startedAt = performance.now();
    let outcome = await this.search(lead);
    if (outcome === 'misled') {
      await this.own.distrustResident();
      this.tried.clear();
      outcome = await this.search(lead);
    }
    const cells = [...this.tried.values()].map((entry) => entry.cells);
    const tried = { inputs: cells.length, largestCells: Math.max(0, ...cells) };
    if (!outcome || outcome === 'misled')
      return { counterexample: null, mistake: null, isMinimal: false, tried };
    const { counterexample, isMinimal } = outcome;
    return { counterexample, mistake: await this.nameMistake(), isMinimal, tried };
  }

  async close(): Promise<void> {
    await Promise.all(
      [this.own, this.reference, this.generator?.answerer, ...this.mistakes.values()].map(
        async (answerer) => answerer?.close(),
      ),
    );
  }

  private timeUsed(): number {
    return (
      (performance.now() - this.startedAt) / (TIME_CAP_MS * this.context.resources.searchTimeFactor)
    );
  }

  private async fails(candidate: Candidate): Promise<boolean> {
    const { key, cells } = candidate;
    const fails = this.tried.get(key)?.fails ?? (await this.examiner.fails(this.own, candidate));
    this.tried.set(key, { candidate: cells <= 20_000 ? candidate : null, cells, fails });
    return fails;
  }

  /** `misled` means that a fresh run did not fail where the search's did. */
  private async search(
    lead: Dimensions,
  ): Promise<(Found & { counterexample: Counterexample }) | 'misled' | null> {
    const { rules, space } = this.context;
    const trying = {
      fails: (candidate: Candidate) => this.fails(candidate),
      timeUsed: () => this.timeUsed(),
      look: this.look,
    };
    const found = hasInputSpec(rules)
      ? await findCounterexample({ ...trying, space, lead, evidence: () => this.evidence() })
      : await findAmong(this.generator?.inputs() ?? [], trying);
    if (!found) return null;
    const counterexample = await this.examiner.confirm(this.own, found.candidate);
    return counterexample ? { ...found, counterexample } : 'misled';
  }

  /** A generator knows what its validator wants, which inputs made from the spec may rarely meet. */
  private async evidence(): Promise<Candidate[]> {
    if (!hasInputSpec(this.context.rules)) return [];
    const candidates = [...(await this.evidenceOfMistakes())];
    for await (const candidate of this.generator?.inputs(LARGEST_GENERATED_EVIDENCE) ?? []) {
      candidates.push(candidate);
    }
    return candidates;
  }

  private async evidenceOfMistakes(): Promise<Candidate[]> {
    const mistakes = [...this.mistakes.values()];
    const { evidence } = this.context.resources.memory;
    const key = [this.reference, ...mistakes].map((answerer) => answerer.key).join();
    const known = mistakes.length === 0 ? [] : evidence.get(key);
    if (known) return known;
    // It is gathered once for each problem, and so is not charged to the search that comes first.
    const before = performance.now();
    const gathered = await gatherEvidence(this.context.space, async (candidate) => {
      const exposed: string[] = [];
      if (performance.now() - before > EVIDENCE_CAP_MS) return exposed;
      for (const [name, mistake] of this.mistakes) {
        if (await this.examiner.fails(mistake, candidate)) exposed.push(name);
      }
      return exposed;
    });
    evidence.set(key, gathered);
    this.startedAt += performance.now() - before;
    return gathered;
  }

  private async nameMistake(): Promise<string | null> {
    const met = [...this.tried.values()].sort(
      (one, other) => Number(other.fails) - Number(one.fails),
    );
    const candidates = [
      ...(await this.evidence()),
      ...met.flatMap(({ candidate }) => candidate ?? []).slice(0, MAX_COMPARED),
    ];
    const onStdin = this.context.rules.call.mode === 'stdin';
    return nameMistake({
      candidates: [...new Map(candidates.map((candidate) => [candidate.key, candidate])).values()],
      own: (candidate) => this.own.answerTo(candidate),
      mistakes: new Map(
        [...this.mistakes].map(([name, answerer]) => [
          name,
          (candidate) => answerer.answerTo(candidate),
        ]),
      ),
      isSame: (one, other) =>
        one === other ||
        (onStdin
          ? tokensMatch(one, other, { caseSensitive: true })
          : isDeepStrictEqual(parseLiteral(one) ?? one, parseLiteral(other))),
      fails: (candidate) => this.fails(candidate),
      isOutOfTime: () => this.timeUsed() > HINT_TIME_SHARE,
    });
  }
}
