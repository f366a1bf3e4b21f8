// Inputs for a problem's author: a few to look at, and recipes for a set of tests.
import { isNewIn } from '../contract/conform/draft';
import type { Shape } from '../contract/shapes';
import type { InputRules } from '../contract/spec';
import type { Value } from '../contract/value';
import { generate } from './generate';
import { shapesFor } from './generators/suited-shapes';
import { extremeShapes } from './itinerary';
import { Random } from './random';
import {
  cellsOf,
  chooseDimensions,
  type Dimensions,
  MAX_CELLS,
  type Space,
  spaceOf,
} from './space';

/** `generate` makes the same input from it each time. */
export interface Recipe {
  shape: Shape;
  dimensions: Dimensions;
  seed: number;
}

export interface SuiteEntry {
  name: string;
  kind: 'edge' | 'random' | 'largest';
  source: Recipe;
}

/** A spec whose least input is large gets fewer examples, and not a long wait. */
const CELLS_OF_ALL_EXAMPLES = 50_000;
const EDGE_SIZE = 7;
const RANDOM_SIZES = [4, 10, 30, 100, 1000];
const LARGEST_SHAPES = 6;

function withSides(space: Space, side: number): Dimensions {
  return chooseDimensions(space, () => side, Math.max(500, 20 * side));
}

/** Small, valid and all different: the least input, and then each shape that suits the spec. */
export function examplesOf(rules: InputRules, { count = 12, seed = 1 } = {}): Value[][] {
  const space = spaceOf(rules);
  const random = new Random(seed);
  const shapes = shapesFor(space.input);
  const [examples, seen] = [[] as Value[][], new Set<string>()];
  let cells = 0;
  for (let index = 0; index < 5 * count && examples.length < count; index++) {
    const side = Math.min(index, random.between(3, 6));
    const dimensions = chooseDimensions(space, () => side - random.below(2), 60);
    if ((cells += cellsOf(space, dimensions)) > CELLS_OF_ALL_EXAMPLES) break;
    const shape = index % 2 === 1 ? shapes[(index >> 1) % shapes.length] : undefined;
    const candidate = generate(space, dimensions, random, shape);
    if (!candidate) break;
    if (isNewIn(seen, candidate.key)) examples.push(candidate.values);
  }
  return examples;
}

/** Edge cases, random inputs and the largest ones. Two recipes can still give the same input. */
export function suiteOf(rules: InputRules, seed = 1): SuiteEntry[] {
  const space = spaceOf(rules);
  const shapes = shapesFor(space.input);
  const [entries, seen] = [[] as SuiteEntry[], new Set<string>()];
  function add(kind: SuiteEntry['kind'], name: string, shape: Shape, dimensions: Dimensions): void {
    const source = { shape, dimensions, seed: seed + entries.length };
    if (kind === 'random' || isNewIn(seen, JSON.stringify([shape, dimensions])))
      entries.push({ name, kind, source });
  }

  for (const [side, name] of ['smallest', 'single', 'pair'].entries()) {
    for (const shape of ['small', 'least', 'greatest'] as const)
      add('edge', `${name}-${shape}`, shape, withSides(space, side));
  }
  for (const shape of shapes) add('edge', shape, shape, withSides(space, EDGE_SIZE));
  for (const size of RANDOM_SIZES) {
    for (const shape of ['random', 'small', 'few'] as const)
      add('random', `${shape}-${size}`, shape, withSides(space, size));
  }
  const [largest, ...lopsided] = extremeShapes(space, MAX_CELLS).reverse();
  for (const shape of shapes.slice(0, LARGEST_SHAPES))
    add('largest', `largest-${shape}`, shape, largest);
  for (const [index, dimensions] of lopsided.entries())
    add('largest', `lopsided-${index + 1}`, 'random', dimensions);
  return entries;
}
