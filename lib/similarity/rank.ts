// Ranks the pairs among the programs of one family of languages. This runs in a thread.
// Dolos's own pairs are not used: they weigh all fingerprints alike, and each costs the square of its matches.

/** For each problem. Up to 100 learners, that is every pair. */
export const MAX_PAIRS = 5000;
/** In a smaller class, most of it may well be one copy and its source. */
const SMALLEST_CLASS_WITH_MAJORITY = 5;
/** A program that weighs less is too short, or too usual, to reach a similarity of 1. */
const ENOUGH_WEIGHT = 20;

export interface Family {
  programs: { id: number; hashes: Int32Array }[];
  starters: Int32Array[];
  /** Of those who handed the problem in, in any language. */
  classSize: number;
}

export interface RankedPair {
  ids: [number, number];
  similarity: number;
  sharedWeight: number;
}

export interface Ranking {
  pairs: RankedPair[];
  /** The hashes that weigh nothing. */
  uncounted: number[];
}

/** From 1 for what only a pair has, in a straight line down to 0 for what most have. */
function weightOf(holders: number, { programs, classSize }: Family): number {
  if (holders <= 2) return 1;
  if (classSize >= SMALLEST_CLASS_WITH_MAJORITY && holders > classSize / 2) return 0;
  const half = Math.max(programs.length / 2, SMALLEST_CLASS_WITH_MAJORITY);
  return Math.max(0, 1 - (holders - 2) / (half - 1));
}

/** Of two that are as similar, the one with more in common is the better evidence. */
export function byRank(first: RankedPair, second: RankedPair): number {
  return second.similarity - first.similarity || second.sharedWeight - first.sharedWeight;
}

export function keepBest(pairs: RankedPair[]): RankedPair[] {
  return pairs.sort(byRank).slice(0, MAX_PAIRS);
}

/** For each hash, its weight and the positions of the programs that have it, in order. */
function indexOf(family: Family): Map<number, { holders: number[]; weight: number }> {
  const index = new Map<number, { holders: number[]; weight: number }>();
  for (const [position, { hashes }] of family.programs.entries()) {
    for (const hash of hashes) {
      const entry = index.get(hash);
      if (entry) entry.holders.push(position);
      else index.set(hash, { holders: [position], weight: 0 });
    }
  }
  const given = new Set(family.starters.flatMap((hashes) => [...hashes]));
  for (const [hash, entry] of index)
    entry.weight = given.has(hash) ? 0 : weightOf(entry.holders.length, family);
  return index;
}

/** The geometric mean forgives padding more than the arithmetic one does. */
function similarityOf(sharedWeight: number, firstWeight: number, secondWeight: number): number {
  const whole = Math.max(ENOUGH_WEIGHT, Math.sqrt(firstWeight * secondWeight));
  return Math.round((sharedWeight / whole) * 1e4) / 1e4;
}

export function rankPairs(family: Family): Ranking {
  const { programs } = family;
  const index = indexOf(family);
  const weights = programs.map(({ hashes }) =>
    hashes.reduce((sum, hash) => sum + (index.get(hash)?.weight ?? 0), 0),
  );
  let pairs: RankedPair[] = [];
  let least = 0;
  for (const [later, { id, hashes }] of programs.entries()) {
    const shared = new Float64Array(later);
    for (const hash of hashes) {
      const entry = index.get(hash);
      if (!entry?.weight) continue;
      for (let at = 0; entry.holders[at] < later; at++) shared[entry.holders[at]] += entry.weight;
    }
    for (const [earlier, sharedWeight] of shared.entries()) {
      const similarity = similarityOf(sharedWeight, weights[earlier], weights[later]);
      if (similarity >= least)
        pairs.push({ ids: [programs[earlier].id, id], similarity, sharedWeight });
    }
    if (pairs.length > 4 * MAX_PAIRS) {
      pairs = keepBest(pairs);
      least = pairs[MAX_PAIRS - 1].similarity;
    }
  }
  const uncounted = [...index].filter(([, { weight }]) => weight === 0).map(([hash]) => hash);
  return { pairs: keepBest(pairs), uncounted };
}
