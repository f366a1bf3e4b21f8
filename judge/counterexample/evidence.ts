import type { Candidate } from './candidate';
import { generateUpTo } from './generate';
import { extremeShapes, patternsAt, relatives, repeat, smallInputs } from './itinerary';
import { Random } from './random';
import type { Space } from './space';

const SEED = 48;
const KEPT_OF_EACH_KIND = 3;
const MAX_KEPT = 80;

/**
 * Inputs that tell a problem's named wrong solutions apart. Whatever trips a known mistake in a new
 * way is likely to trip an unknown one, so such inputs are kept and bred. `kindOf` says which
 * mistakes an input exposes.
 */
export async function gatherEvidence(
  space: Space,
  kindOf: (candidate: Candidate) => Promise<string>,
): Promise<Candidate[]> {
  const random = new Random(SEED);
  const keptByKind = new Map<string, Candidate[]>();
  const seen = new Set<string>();
  const kept = () => [...keptByKind.values()].flat().sort((one, other) => one.cells - other.cells);

  async function consider(candidates: Iterable<Candidate>): Promise<void> {
    for (const candidate of candidates) {
      if (seen.has(candidate.key)) continue;
      seen.add(candidate.key);
      const kind = await kindOf(candidate);
      const others = keptByKind.get(kind) ?? [];
      if (others.length < KEPT_OF_EACH_KIND) keptByKind.set(kind, [...others, candidate]);
    }
  }

  await consider(smallInputs(space, random, 250));
  await consider(repeat(30, () => generateUpTo(space, 16, random)));
  for (let round = 0; round < 3; round++) await consider(relatives(space, kept(), random, 50));
  for (const shape of extremeShapes(space, 20_000))
    await consider(patternsAt(space, shape, random, 4000));
  return kept().slice(0, MAX_KEPT);
}
