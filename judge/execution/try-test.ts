import type { Rules } from '../contract/spec';
import type { BuiltProgram } from './built-program';
import type { Compare, Compared } from './comparer';
import { answerOf, decide, type Decision, type Outcome } from './decide';

export interface Trial {
  outcome: Outcome;
  decision: Decision;
}

/** A program, and how its answers are ruled on. */
export interface Entrant {
  built: BuiltProgram;
  rules: Rules;
  compare: Compare;
}

export async function ruleOn(
  { built, rules, compare }: Entrant,
  outcome: Outcome,
  test: Compared,
): Promise<Trial> {
  const answer = answerOf(outcome, rules, Buffer.byteLength(test.expected));
  const decision =
    'verdict' in answer
      ? { ...answer, actual: null }
      : decide(answer, await compare(answer.text, test), rules);
  return { outcome, decision: built.explain(decision) };
}

/** Runs a program on one test, in a new process, and rules on what it did. */
export async function tryTest(
  entrant: Entrant,
  encodedInput: Uint8Array,
  test: Compared,
): Promise<Trial> {
  const outcome = await entrant.built.run(encodedInput, {
    answerBytes: Buffer.byteLength(test.expected),
  });
  return ruleOn(entrant, outcome, test);
}
