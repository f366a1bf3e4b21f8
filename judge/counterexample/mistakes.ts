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
import { nameMistake } from './name-mistake';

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

  nameThatOf(
    program: Answerer,
    candidates: Candidate[],
    isOutOfTime: () => boolean,
  ): Promise<string | null> {
    const { answerers, examiner, context } = this;
    const answersOf = (answerer: Answerer) => async (candidate: Candidate) =>
      (await examiner.isValid(candidate)) ? answerer.answerTo(candidate) : null;
    return nameMistake({
      candidates,
      own: answersOf(program),
      mistakes: new Map([...answerers].map(([name, answerer]) => [name, answersOf(answerer)])),
      isSame: (one, other) => isSameAnswer(one, other, context.rules),
      fails: (candidate) => examiner.fails(program, candidate),
      isOutOfTime,
    });
  }

  async close(): Promise<void> {
    await Promise.all([...this.answerers.values()].map((answerer) => answerer.close()));
  }
}
