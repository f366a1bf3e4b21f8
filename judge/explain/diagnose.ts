// Says why a program fails on its counterexample, by running it there again in a build that reports more.
import type { Counterexample, Program } from '../contract/job';
import type { Rules } from '../contract/spec';
import type { Explanation } from '../contract/verdict';
import type { JobResources } from '../execution/resources';

export interface Failure {
  program: Program;
  rules: Rules;
  /** With the verdict and the explanation of the ordinary build. */
  counterexample: Counterexample;
  /** Its input, as the program receives it. */
  input: Uint8Array;
}

/** Returns the counterexample's explanation with what it observed, or as it was. */
export type Diagnosis = (failure: Failure, resources: JobResources) => Promise<Explanation>;

/** Each is given what those before it have added. */
const DIAGNOSES: Diagnosis[] = [];

export async function diagnose(
  { program, rules }: Pick<Failure, 'program' | 'rules'>,
  found: Counterexample,
  resources: JobResources,
): Promise<Counterexample> {
  const input = await resources.data.encodedInput({ text: found.input }, rules);
  let counterexample = found;
  for (const diagnosis of DIAGNOSES) {
    const explanation = await diagnosis({ program, rules, counterexample, input }, resources);
    counterexample = { ...counterexample, explanation };
  }
  return counterexample;
}
