import { blankInput } from '../contract/conform/blank';
import type { Filler } from '../contract/conform/draft';
import type { Shape } from '../contract/shapes';
import type { Candidate } from './candidate';
import type { Window } from './domain';
import { Drafter } from './generators/drafter';
import { Drawing, type Style } from './generators/drawing';
import { hasGrid, hasLine, shapesFor } from './generators/suited-shapes';
import type { Random } from './random';
import {
  type Axis,
  candidateFrom,
  cellsOf,
  chooseDimensions,
  type Dimensions,
  MAX_CELLS,
  type Space,
} from './space';

/** With other sizes each time, since no input may have the ones that were asked for. */
const ATTEMPTS = 8;
const REACHES = [1, 2, 2, 3, 3, 5, 5, 10, 10, 30, 100];

/** Small values, where `conform` needs more than were drafted. */
export function randomFiller(random: Random): Filler {
  return {
    size: ({ min }) => min + random.below(4),
    pick: (count) => random.below(Math.min(count, 12)),
  };
}

/** Where there are only single numbers, more of the faults lie far from zero. */
function pickWindow({ input }: Space, random: Random): Window {
  const elsewhere = hasLine(input) ? [0, 1] : [0, 1, random.fraction(), random.fraction()];
  const around = random.chance(hasLine(input) ? 0.85 : 0.4) ? 'zero' : random.pick(elsewhere);
  return { around, reach: random.chance(0.9) ? random.pick(REACHES) : 10 ** random.between(3, 9) };
}

/** A grid's faults lie in how its cells line up, and those of other inputs in how their values relate. */
function pickStyle(space: Space, random: Random): Style {
  const { input } = space;
  const [usual, windowChance] = hasGrid(input)
    ? (['few', 0.15] as const)
    : ([random.pick(['random', 'random', 'few'] as const), 0.7] as const);
  const shape = random.chance(hasGrid(input) ? 0.3 : 0.5) ? usual : random.pick(shapesFor(input));
  const hasWindow = shape === 'small' || random.chance(windowChance);
  return { shape, window: hasWindow ? pickWindow(space, random) : undefined, isFree: true };
}

function styleOf(shape: Shape): Style {
  const window = shape === 'small' ? ({ around: 'zero', reach: 10 } as const) : undefined;
  return { shape, window, isFree: false };
}

/**
 * A valid input with these dimensions, or with the nearest that any input has. With no shape, anything
 * that is likely to break code. Null only if the spec's least input is too large, or cannot be found.
 */
export function generate(
  space: Space,
  dimensions: Dimensions,
  random: Random,
  shape?: Shape,
): Candidate | null {
  if (cellsOf(space, dimensions) > 4 * MAX_CELLS) return null;
  let sizes = dimensions;
  for (let attempt = 1; attempt <= ATTEMPTS; attempt++) {
    const style = shape ? styleOf(shape) : pickStyle(space, random);
    const draft = new Drafter(new Drawing(space, sizes, style, random)).parameters(space.input);
    const candidate = candidateFrom(space, draft, randomFiller(random));
    if (candidate) return candidate;
    const halved = ({ name }: Axis) => sizes[name] / random.pick([1, 2, 4]) + random.below(attempt);
    sizes = chooseDimensions(space, halved);
  }
  const blank = blankInput(space.input);
  return blank && candidateFrom(space, blank);
}

/** Each axis up to `side` beyond its least size, so tall and wide shapes come up as well as square ones. */
export function generateUpTo(space: Space, side: number, random: Random): Candidate | null {
  const wanted = ({ min, powerOfTwo }: Axis) =>
    powerOfTwo
      ? Math.max(min, 1) * 2 ** random.between(0, Math.ceil(Math.log2(side + 1)))
      : min + random.between(0, side);
  return generate(space, chooseDimensions(space, wanted, 5000), random);
}
