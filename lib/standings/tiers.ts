// Ranks on a problem's boards, where results that differ by noise count as the same.
import type { Measure } from '../schemas/measures';

/** How far runs of one program lie apart: a share of the result, and at least so many units. */
export const NOISE: Record<Measure, { share: number; least: number }> = {
  cpuMs: { share: 0.25, least: 10 },
  memoryKb: { share: 0.05, least: 1024 },
  sourceBytes: { share: 0, least: 0 },
};

/** How many people have each result, best first. */
export type Distribution = { value: number; people: number }[];

/** The results up to `most` that no better tier has. */
export interface Tier {
  most: number;
  rank: number;
}

/**
 * The best result that has no rank yet shares one with all that are within noise of it. Comparing
 * neighbours instead would chain a crowded board into a single rank.
 */
export function tiersOf(distribution: Distribution, measure: Measure): Tier[] {
  const { share, least } = NOISE[measure];
  const tiers: Tier[] = [];
  let ahead = 0;
  for (const { value, people } of distribution) {
    if (value > (tiers.at(-1)?.most ?? -1))
      tiers.push({ most: value + Math.max(least, value * share), rank: ahead + 1 });
    ahead += people;
  }
  return tiers;
}

/** A result that is newer than the tiers may lie beyond them, and counts with the last. */
export function rankAmong(tiers: Tier[], value: number): number {
  return (tiers.find(({ most }) => value <= most) ?? tiers.at(-1))?.rank ?? 1;
}

export function peopleIn(distribution: Distribution): number {
  return distribution.reduce((sum, { people }) => sum + people, 0);
}
