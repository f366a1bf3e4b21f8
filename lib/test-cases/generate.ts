import { hasInputSpec } from '@/judge/contract/input/has-input-spec';
import { type Shape, SHAPES } from '@/judge/contract/shapes';
import type { Rules } from '@/judge/contract/spec';
import { MAX_CELLS } from '@/judge/counterexample/generate';
import { cellsOf, type Dimensions, fit, spaceOf } from '@/judge/counterexample/space';
import { Refusal } from '../base/refusal';
import type { Machinery } from '../problems/programs';
import type { Generation } from '../schemas';
import type { GivenTest } from './staging';

/** A size that was given must be allowed. One that stands for the rest is fitted to each. */
function dimensionsFor(rules: Rules, sizes: number[]): Dimensions {
  const space = spaceOf(rules);
  const dimensions: Dimensions = {};
  for (const [index, axis] of space.axes.entries()) {
    const { name, min, max, powerOfTwo = false } = axis;
    const size = sizes[Math.min(index, sizes.length - 1)];
    dimensions[name] = fit(axis, size);
    if (index < sizes.length && dimensions[name] !== size) {
      const params = { name: name.split('.')[0], size, min, max, powerOfTwo: `${powerOfTwo}` };
      throw new Refusal(422, 'sizeOutOfRange', { params });
    }
  }
  const cells = cellsOf(space, dimensions);
  if (cells > MAX_CELLS)
    throw new Refusal(422, 'tooManyCells', { params: { cells, limit: MAX_CELLS } });
  return dimensions;
}

function isShape(word: string): word is Shape {
  return (SHAPES as readonly string[]).includes(word);
}

/** One test for each seed from the given one on. The same request always gives the same tests. */
export function planGeneration(
  { rules, programs }: Machinery,
  { shape, sizes, count, seed: firstSeed, byGenerator }: Generation,
): GivenTest[] {
  function sourceFor(seed: number): GivenTest['input'] {
    if (byGenerator || !hasInputSpec(rules)) {
      if (!programs.generator) throw new Refusal(422, 'noGenerator');
      return { recipe: [shape, ...sizes, seed].join(' ') };
    }
    if (!isShape(shape))
      throw new Refusal(422, 'noSuchShape', { params: { shape, shapes: SHAPES.join(', ') } });
    return { shape, dimensions: dimensionsFor(rules, sizes), seed };
  }
  return Array.from({ length: count }, (_, index) => {
    const name = `${shape}-${sizes.join('x')}-${firstSeed + index}`.slice(0, 80);
    return { name, origin: name, input: sourceFor(firstSeed + index) };
  });
}
