import { overflowsStack } from '../../contract/verdict';
import { type Observe, withSighting } from '../../counterexample/overruns/sighting';
import type { JobResources } from '../../execution/resources';
import type { Diagnosis, Failure } from '../diagnosis';
import { observe } from './observe';

/** Undefined if the language has no recorder. */
export function observerOf(
  { program, rules }: Pick<Failure, 'program' | 'rules'>,
  resources: JobResources,
): Observe | undefined {
  const isRecorded = resources.languageOf(program)?.isRecorded;
  return isRecorded ? (input) => observe({ program, rules, input }, resources) : undefined;
}

/** A search has watched the program already if it was stopped at a limit, but not if it crashed. */
export const diagnoseRecursion: Diagnosis = async (failure, resources) => {
  const { explanation, verdict } = failure.counterexample;
  const { notes } = explanation;
  const hasOverflowed = verdict === 'MLE' || overflowsStack(explanation);
  if (!hasOverflowed || notes.some(({ key }) => key.startsWith('endless.'))) return explanation;
  return withSighting(explanation, (await observerOf(failure, resources)?.(failure.input)) ?? null);
};
