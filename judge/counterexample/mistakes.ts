import { isDeepStrictEqual } from 'node:util';
import { compareAnswers, readAnswer } from '../checkers/compare';
import { tokensMatch } from '../checkers/tokens';
import type { Named } from '../contract/job';
import { parseLiteral } from '../contract/literal-reader';
import { signatureOf } from '../contract/signature';
import type { Rules } from '../contract/spec';
import { formatValue } from '../contract/value';
import { Answerer } from './answerer';
import type { Candidate } from './candidate';
import type { SearchContext } from './context';
import type { Examiner } from './examiner';

/** One shared wrong answer can be chance. */
const SHARED_FAILURES_NEEDED = 2;

/** Whether two programs say the same, rightly or not, however their languages write it. */
export function isSameAnswer(one: string, other: string, rules: Rules): boolean {
  if (one === other) return true;
  const signature = signatureOf(rules);
  if (!signature) return tokensMatch(one, other, { caseSensitive: true });
  if (isDeepStrictEqual(parseLiteral(one) ?? one, parseLiteral(other))) return true;
  const comparison =
    rules.comparison.rule === 'values' ? rules.comparison : { rule: 'values' as const };
  const theirs = readAnswer(other, signature);
  if ('verdict' in theirs) return false;
  return compareAnswers(one, formatValue(theirs.value), { ...rules, comparison }).verdict === 'AC';
}

/** A problem's named wrong solutions. */
export class Mistakes {
  /** Stands for them and for what they are held against. Null if there are none. */
  readonly key: string | null;
  private readonly answerers: Map<string, Answerer>;

  constructor(
    mistakes: Named[],
    private readonly context: SearchContext,
    private readonly examiner: Examiner,
  ) {
    const { replies } = context.resources.memory;
    this.answerers = new Map(
      mistakes.map(({ name, program }) => [name, new Answerer(program, context, replies)]),
    );
    const keys = [...this.answerers.values()].map(({ runner }) => runner.key);
    this.key = keys.length > 0 ? [examiner.key, ...keys].join() : null;
  }

  /** The names of those that fail on an input. */
  async exposedBy(candidate: Candidate): Promise<string[]> {
    const exposed: string[] = [];
    for (const [name, mistake] of this.answerers)
      if (await this.examiner.fails(mistake, candidate)) exposed.push(name);
    return exposed;
  }

  /**
   * The one mistake that answers as the program does wherever both answer, and is wrong with it. The
   * same mistake may crash in one language and carry on in another, so a crash decides nothing. A
   * wrong hint is worse than none: in any doubt, this is null.
   */
  async nameThatOf(
    program: Answerer,
    candidates: Candidate[],
    isOutOfTime: () => boolean,
  ): Promise<string | null> {
    const { answerers, examiner, context } = this;
    const sharedFailures = new Map([...answerers.keys()].map((name) => [name, 0]));
    for (const candidate of candidates) {
      if (sharedFailures.size === 0 || isOutOfTime()) return null;
      const answer = (await examiner.isValid(candidate)) ? await program.answerTo(candidate) : null;
      if (answer === null) continue;
      for (const [name, count] of sharedFailures) {
        const theirs = (await answerers.get(name)?.answerTo(candidate)) ?? null;
        if (theirs === null) continue;
        if (!isSameAnswer(answer, theirs, context.rules)) sharedFailures.delete(name);
        else if (await examiner.fails(program, candidate)) sharedFailures.set(name, count + 1);
      }
    }
    const matches = [...sharedFailures].filter(([, count]) => count >= SHARED_FAILURES_NEEDED);
    return matches.length === 1 ? matches[0][0] : null;
  }

  async close(): Promise<void> {
    await Promise.all([...this.answerers.values()].map((answerer) => answerer.close()));
  }
}
