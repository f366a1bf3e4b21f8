// Looks for a small input on which a program fails. It knows neither programs nor sandboxes.
import type { Counterexample } from '../contract/job';
import type { Candidate } from './candidate';
import { enumerate } from './enumerate';
import { generate, generateUpTo } from './generate';
import { itinerary, relatives, repeat } from './itinerary';
import { take } from './lists';
import { Random } from './random';
import { Budget, type Fails, shorten, shrink } from './shrink';
import { simplerThan } from './shrinkers/simplicity';
import { chooseDimensions, type Dimensions, dimensionsOf, type Space } from './space';

const SEED = 2630;
/** One failure often shrinks to a poor minimum. */
const FAILURES_WANTED = 8;
const SMALLEST_TRIED = 100;
/** The share of the time after which looking stops, so that what was found can still be shrunk. */
const LOOKING_SHARE = 0.7;

/** How far the look for a first failure goes. */
export interface Look {
  timeShare: number;
  largestCells: number;
}

const FULL_LOOK: Look = { timeShare: LOOKING_SHARE, largestCells: Infinity };

export interface Search {
  space: Space;
  /** The dimensions of a test that the program is known to fail. */
  lead: Dimensions;
  /** Inputs that tell the problem's known mistakes apart. */
  evidence: () => Promise<Candidate[]>;
  fails: Fails;
  /** How much of the time cap has gone, from 0 to 1 and beyond. */
  timeUsed: () => number;
  /** Few runs that fail can be afforded. */
  isCostly?: () => boolean;
  look?: Look;
}

export interface Found {
  candidate: Candidate;
  isMinimal: boolean;
}

/** A failure that a fresh process has shown too. */
export interface Confirmed extends Found {
  counterexample: Counterexample;
}

async function findFirstFailure(search: Search, random: Random): Promise<Candidate | null> {
  const { timeShare, largestCells } = search.look ?? FULL_LOOK;
  for await (const candidate of itinerary(search.space, random, { ...search, largestCells })) {
    if (search.timeUsed() > timeShare) return null;
    if (await search.fails(candidate)) return candidate;
  }
  return null;
}

/** Going up from the smallest inputs takes one run that fails, where coming down takes many. */
async function leastFailure(first: Candidate, search: Search): Promise<Candidate> {
  const { space, fails, timeUsed } = search;
  const isSimpler = simplerThan(first, space.input);
  for (const candidate of take(SMALLEST_TRIED, enumerate(space))) {
    if (timeUsed() > LOOKING_SHARE || candidate.cells > first.cells) break;
    if (isSimpler(candidate) && (await fails(candidate))) return candidate;
  }
  return first;
}

/** Unrelated failures first, as they shrink to different minima. A rare one has only its relatives. */
async function gatherFailures(
  first: Candidate,
  search: Search,
  random: Random,
): Promise<Candidate[]> {
  const { space, fails, timeUsed, isCostly } = search;
  const failures = new Map([[first.key, first]]);
  const hasEnough = () => failures.size >= FAILURES_WANTED || isCostly?.();
  const sizes = dimensionsOf(space, first.values);
  const dimensions = chooseDimensions(space, ({ name }) => sizes[name] ?? 3);
  const sources = [
    () => repeat(60, (index) => generateUpTo(space, 1 + (index >> 3), random)),
    async () =>
      (await search.evidence()).filter(({ cells }) => cells <= Math.max(first.cells, 100)),
    () => repeat(60, () => generate(space, dimensions, random)),
    () => take(first.cells > 100 ? 0 : 60, enumerate(space)),
    () => relatives(space, [...failures.values()], random, 100),
  ];
  for (const source of sources) {
    if (hasEnough()) break;
    const budget = new Budget(
      { evaluations: 200, cells: 1_000_000 },
      () => timeUsed() > LOOKING_SHARE,
    );
    for (const candidate of await source()) {
      if (hasEnough() || !budget.spend(candidate)) break;
      if (await fails(candidate)) failures.set(candidate.key, candidate);
    }
  }
  return [...failures.values()].sort((one, other) => one.cells - other.cells);
}

/** The same program and lead always give the same result, unless the time cap is reached. */
export async function findCounterexample(search: Search): Promise<Found | null> {
  const first = await findFirstFailure(search, new Random(SEED));
  return first && minimise(first, search);
}

/** The smallest failure that shrinking reaches, from this one and from others like it. */
export async function minimise(first: Candidate, search: Search): Promise<Found> {
  const { space, fails, timeUsed } = search;
  const failures = search.isCostly?.()
    ? [await leastFailure(first, search)]
    : await gatherFailures(first, search, new Random(SEED + 1));

  const within = (evaluations: number, cells: number, timeShare: number) => ({
    space,
    fails,
    budget: new Budget({ evaluations, cells }, () => timeUsed() > timeShare),
  });
  const shortening = within(4000, 8_000_000, 0.85);
  let smallest = failures[0];
  for (const [index, failure] of failures.entries()) {
    const shrunk = await shrink(await shorten(failure, shortening), within(200, 100_000, 0.85), 2);
    if (index === 0 || shrunk.cells < smallest.cells) smallest = shrunk;
  }
  const finishing = within(5000, 8_000_000, 1);
  const candidate = await shrink(smallest, finishing);
  return { candidate, isMinimal: !finishing.budget.wasExhausted };
}
