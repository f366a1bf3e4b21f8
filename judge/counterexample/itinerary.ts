// The order in which a search tries inputs: small and telling ones first, costly ones last.
import type { Candidate } from './candidate';
import { enumerate } from './enumerate';
import { generate, generateUpTo } from './generate';
import { shapesFor } from './generators/suited-shapes';
import { take } from './lists';
import { mutate } from './mutate';
import type { Random } from './random';
import { cellsOf, chooseDimensions, type Dimensions, MAX_CELLS, type Space } from './space';

/** It ends early if nothing can be made. */
export function* repeat(
  count: number,
  make: (index: number) => Candidate | null,
): Generator<Candidate> {
  for (let index = 0; index < count; index++) {
    const candidate = make(index);
    if (!candidate) return;
    yield candidate;
  }
}

/** From the least sizes upwards. */
export function smallInputs(space: Space, random: Random, count: number): Generator<Candidate> {
  return repeat(count, (index) => generateUpTo(space, Math.floor((index / count) * 8), random));
}

/** The patterns in turn, at one size, for as long as the cells last. */
export function patternsAt(
  space: Space,
  dimensions: Dimensions,
  random: Random,
  totalCells: number,
): Generator<Candidate> {
  const shapes = shapesFor(space.input);
  const count = Math.min(shapes.length * 2, Math.ceil(totalCells / cellsOf(space, dimensions)));
  return repeat(count, (index) =>
    generate(space, dimensions, random, shapes[index % shapes.length]),
  );
}

/** The largest shape, and for each axis the shape in which it alone is long. */
export function extremeShapes(space: Space, maxCells: number): Dimensions[] {
  const long = space.axes
    .filter(({ min, max }) => min < max)
    .map((axis) => chooseDimensions(space, (other) => (other === axis ? Infinity : 3), maxCells));
  return [
    ...(long.length > 1 ? long.slice(0, 4) : []),
    chooseDimensions(space, () => Infinity, maxCells),
  ];
}

export function* relatives(
  space: Space,
  parents: Candidate[],
  random: Random,
  count: number,
): Generator<Candidate> {
  if (parents.length === 0) return;
  yield* repeat(count, () => mutate(space, mutate(space, random.pick(parents), random), random));
}

interface Directions {
  lead: Dimensions;
  evidence: () => Promise<Candidate[]>;
  /** Of the large shapes, those beyond this are left out. */
  largestCells: number;
}

export async function* itinerary(
  space: Space,
  random: Random,
  { lead, evidence, largestCells }: Directions,
): AsyncGenerator<Candidate> {
  const leadUpTo = (maxCells: number) =>
    chooseDimensions(space, ({ name }) => lead[name] ?? Infinity, maxCells);
  yield* smallInputs(space, random, 120);
  const telling = (await evidence()).filter(({ cells }) => cells <= 5000);
  yield* telling;
  for (const shape of [leadUpTo(5000), ...extremeShapes(space, 5000)])
    yield* patternsAt(space, shape, random, 5000 * shapesFor(space.input).length);
  yield* take(100, enumerate(space));
  yield* repeat(150, () => generateUpTo(space, 30, random));
  // Each size is tried only if it is new, which on most problems none of these is.
  let previousCells = 5000;
  for (const shape of [
    ...[20_000, 70_000, 300_000].map(leadUpTo),
    leadUpTo(MAX_CELLS),
    chooseDimensions(space, () => Infinity),
  ]) {
    const cells = cellsOf(space, shape);
    if (cells > previousCells && cells <= largestCells)
      yield* patternsAt(space, shape, random, Math.max(200_000, 3.5 * cells));
    previousCells = Math.max(previousCells, cells);
  }
  for (let round = 0; round < 5; round++) {
    yield* relatives(space, telling, random, 150);
    yield* smallInputs(space, random, 300);
    yield* repeat(50, () => generateUpTo(space, 30, random));
  }
}
