import { compareAnswers } from '../checkers/compare';
import type { Judging, PreparedTest } from '../contract/job';
import type { Comparison } from '../contract/spec';
import { rule, type Ruling } from '../contract/verdict';
import type { BuiltProgram } from './built-program';
import type { JobResources } from './resources';
import { toolRules } from './tools';

/** A test may have a comparison of its own. Its input is read only if a checker needs it. */
export interface Compared extends Pick<PreparedTest, 'expected'> {
  input: () => Promise<string> | string;
  comparison?: Comparison;
  /** The answer as the program's author sees it. A hidden test has none, and gets no near miss. */
  visibleAnswer?: string;
  /** Its answer is not known, so nothing is compared. */
  acceptsAny?: boolean;
}

/** `AC` or `WA`, or `IE` if the problem's checker breaks. */
export type Compare = (actual: string, test: Compared) => Promise<Ruling>;

const CHECKER_VERDICTS: Partial<Record<number, 'AC' | 'WA'>> = { 42: 'AC', 43: 'WA' };

/** The Kattis convention: `checker input answer feedback_dir [flags] < output`. */
async function askChecker(
  checker: BuiltProgram | Ruling | undefined,
  actual: string,
  test: Compared,
  flags: string[],
): Promise<Ruling> {
  const broken = rule('IE', { key: 'problem.checkerFailed' });
  if (!checker || 'verdict' in checker) return broken;
  const files = [
    { name: 'test.in', text: await test.input() },
    { name: 'test.ans', text: test.expected },
  ];
  const args = ['test.in', 'test.ans', './', ...flags];
  const { execution } = await checker.run(Buffer.from(actual), { args, files });
  const { exceeded, signal, exitCode } = execution;
  const verdict = !exceeded && !signal && CHECKER_VERDICTS[exitCode];
  return verdict ? rule(verdict) : broken;
}

/**
 * Whether the reference's output fails as its own answer file. A checker may want a file of another
 * form, and then what it says of any program means nothing.
 */
export async function rejectsItself(compare: Compare, test: Compared): Promise<boolean> {
  return (await compare(test.expected, test)).verdict === 'WA';
}

/** Lends the problem's way of comparing. Its checker has a box of its own, apart from the learner's. */
export function withComparer<Result>(
  { rules, checker }: Judging,
  resources: JobResources,
  work: (compare: Compare) => Promise<Result>,
): Promise<Result> {
  const lend = (built?: BuiltProgram | Ruling) =>
    work(async (actual, test) => {
      if (test.acceptsAny) return rule('AC');
      const comparison = test.comparison ?? rules.comparison;
      if (comparison.rule === 'checker') return askChecker(built, actual, test, comparison.flags);
      return compareAnswers(actual, test.expected, { ...rules, comparison });
    });
  return checker && rules.comparison.rule === 'checker'
    ? resources.withCopy(checker, toolRules(rules), lend)
    : lend();
}
