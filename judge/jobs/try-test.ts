import type { BuiltProgram } from '../built-program';
import type { Rules } from '../contract/spec';
import { answerOf, decide, type Decision, type Outcome } from '../decide';
import type { Compare, Compared } from './comparer';

export interface Trial {
  outcome: Outcome;
  decision: Decision;
}

/** Runs a program on one test, in a new process, and rules on what it did. */
export async function tryTest(
  { built, rules, compare }: { built: BuiltProgram; rules: Rules; compare: Compare },
  encodedInput: Uint8Array,
  test: Compared,
): Promise<Trial> {
  const answerBytes = Buffer.byteLength(test.expected);
  const outcome = await built.run(encodedInput, { answerBytes });
  const answer = answerOf(outcome, rules, answerBytes);
  const decision =
    'verdict' in answer
      ? { ...answer, actual: null }
      : decide(answer, await compare(answer.text, test), rules);
  return { outcome, decision: built.explain(decision) };
}
