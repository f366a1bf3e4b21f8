import type { Candidate } from '../candidate';
import type { Examiner } from '../examiner';
import { BrokenProblem } from '../runner';
import type { Source } from '../sources/source';
import type { Property } from './property';

const INPUTS_FROM_A_SOURCE = 600;
const LONGEST_MS = 10_000;
const LOOK = { timeShare: 1, largestCells: 5000 };
const NO_MISTAKES = { key: null, exposedBy: () => Promise.resolve([]) };

/**
 * The properties that a search would break if it did not keep to them. Of the others the author need
 * not be asked: they follow from the spec, a validator or the problem itself, as a sum is never empty.
 */
export async function thoseThatMatter(
  properties: Property[],
  sources: Source[],
  examiner: Examiner,
): Promise<Property[]> {
  const unbroken = new Set(properties);

  async function observe(candidate: Candidate): Promise<void> {
    for (const property of unbroken) {
      const { holdsOfInput, holdsOfAnswer } = property;
      if (holdsOfInput?.(candidate.values)) continue;
      const answer = await examiner.expectedOf(candidate);
      if (answer !== null && !holdsOfAnswer?.(answer)) unbroken.delete(property);
    }
  }

  try {
    for (const source of sources) {
      const startedAt = performance.now();
      let inputs = 0;
      await source.find({
        isAdmitted: (candidate) => examiner.isAdmitted(candidate),
        isValid: (candidate) => examiner.isValid(candidate),
        async fails(candidate) {
          inputs++;
          await observe(candidate);
          return false;
        },
        timeUsed: () =>
          unbroken.size === 0
            ? Infinity
            : Math.max(inputs / INPUTS_FROM_A_SOURCE, (performance.now() - startedAt) / LONGEST_MS),
        isCostly: () => false,
        offTheClock: (work) => work(),
        look: LOOK,
        mistakes: NO_MISTAKES,
      });
    }
  } catch (error) {
    if (!(error instanceof BrokenProblem)) throw error;
  }
  return properties.filter((property) => !unbroken.has(property));
}
