import type { Candidate } from './candidate';
import { generateUpTo } from './generate';
import { extremeShapes, patternsAt, relatives, repeat, smallInputs } from './itinerary';
import { Random } from './random';
import { dimensionsOf, type Space } from './space';

const SEED = 48;
const KEPT_FOR_EACH_MISTAKE = 3;
const MAX_KEPT = 100;

/** Tall, wide or square. A mistake often shows in another way on each. */
function shapeOf(space: Space, { values }: Candidate): number {
  const [first = 0, second = first] = Object.values(dimensionsOf(space, values));
  return Math.sign(first - second);
}

/**
 * Inputs that tell a problem's named wrong solutions apart, smallest first. Whatever trips known
 * mistakes in a new way is likely to trip an unknown one, so such inputs are kept and bred.
 */
export async function gatherEvidence(
  space: Space,
  mistakesExposedBy: (candidate: Candidate) => Promise<string[]>,
): Promise<Candidate[]> {
  const random = new Random(SEED);
  const kept: Candidate[] = [];
  const seen = new Set<string>();
  const combinations = new Set<string>();
  const exposures = new Map<string, number>();

  async function consider(candidates: Iterable<Candidate>): Promise<void> {
    for (const candidate of candidates) {
      if (seen.has(candidate.key) || kept.length >= MAX_KEPT) continue;
      seen.add(candidate.key);
      const mistakes = await mistakesExposedBy(candidate);
      let isNew = !combinations.has(mistakes.join());
      combinations.add(mistakes.join());
      for (const exposure of mistakes.map((name) => `${shapeOf(space, candidate)} ${name}`)) {
        const count = exposures.get(exposure) ?? 0;
        exposures.set(exposure, count + 1);
        isNew ||= count < KEPT_FOR_EACH_MISTAKE;
      }
      if (isNew) kept.push(candidate);
    }
  }

  await consider(smallInputs(space, random, 200));
  await consider(repeat(100, () => generateUpTo(space, 15, random)));
  for (let round = 0; round < 2; round++) await consider(relatives(space, [...kept], random, 50));
  for (const shape of extremeShapes(space, 20_000))
    await consider(patternsAt(space, shape, random, 4000));
  return kept.sort((one, other) => one.cells - other.cells);
}
