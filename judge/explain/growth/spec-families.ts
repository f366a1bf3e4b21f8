// The families of input that a spec gives.
import { checkPrimeSync } from 'node:crypto';
import type { Shape } from '../../contract/shapes';
import type { Value } from '../../contract/value';
import { generate } from '../../counterexample/generate';
import { shapesFor } from '../../counterexample/generators/suited-shapes';
import { Random } from '../../counterexample/random';
import { candidateFrom, dimensionsOf, type Space } from '../../counterexample/space';
import type { Family } from './family';
import { numbersOf, type Plan, plansOf } from './plans';

const FIRST_SHAPES = 6;
const LATER_SHAPES = 7;
const BASIC_SHAPES: Shape[] = ['random', 'ascending', 'least'];
/** These choose a direction anew at each size, so their points would not be of one curve. */
const UNSTEADY_SHAPES: Shape[] = ['sorted', 'mountain'];

function familyOf(plan: Plan, shape: Shape): Family {
  const { space, lead } = plan;
  return {
    lead,
    filling: shape,
    make(size, seed) {
      const candidate = generate(space, plan.dimensionsAt(size), new Random(seed), shape);
      return (
        candidate && { candidate, size: dimensionsOf(space, candidate.values)[lead.name] ?? 0 }
      );
    },
  };
}

function primeUpTo(size: number): number {
  let number = Math.min(size, Number.MAX_SAFE_INTEGER);
  while (number > 2 && !checkPrimeSync(BigInt(number))) number--;
  return number;
}

/** A loop over divisors ends at the first. */
function primesOf(plan: Plan): Family {
  const family = familyOf(plan, 'random');
  return { ...family, filling: 'prime', make: (size, seed) => family.make(primeUpTo(size), seed) };
}

/** A search for a single number ends as late as it can, and a problem that promises it one answer gets one. */
function aimedAtTheEnd(plan: Plan, shape: Shape, lastValues: number): Family[] {
  const { space } = plan;
  const { fields } = space.input;
  const target = fields.findLastIndex(({ name }) => name === numbersOf(space).at(-1)?.name);
  const array = fields.findIndex(({ structure }) => structure.kind === 'array');
  if (target < 0 || array < 0) return [];
  const family = familyOf(plan, shape);
  const make: Family['make'] = async (size, seed) => {
    const made = await family.make(size, seed);
    if (!made) return null;
    const { values } = made.candidate;
    const last = (values[array] as Value[]).slice(-lastValues);
    if (!last.every((value) => typeof value === 'number')) return null;
    const total = last.reduce((sum, value) => sum + value, 0);
    const candidate = candidateFrom(space, values.with(target, total));
    return candidate && { ...made, candidate };
  };
  return [{ ...family, filling: null, make }];
}

/** In groups whose sizes mean the same. A later group is tried only if the earlier ones cost little. */
export function familiesOfSpec(space: Space): Family[][] {
  const { together, lengthsAlone, others } = plansOf(space);
  const shapes = shapesFor(space.input).filter((shape) => !UNSTEADY_SHAPES.includes(shape));
  const first = [...new Set<Shape>(['random', ...shapes.slice(0, FIRST_SHAPES), 'least'])];
  const later = shapes.filter((shape) => !first.includes(shape)).slice(0, LATER_SHAPES);
  const inShapes = (plan: Plan, wanted: Shape[]) =>
    lengthsAlone || plan.space.axes.length === space.axes.length
      ? wanted.map((shape) => familyOf(plan, shape))
      : [familyOf(plan, 'random'), primesOf(plan)];
  const groups = together ? [inShapes(together, first)] : [];
  if (together && lengthsAlone) {
    const hasNumbers = numbersOf(space).length > 0;
    groups.push([
      ...aimedAtTheEnd(lengthsAlone, 'ascending', 2),
      ...aimedAtTheEnd(lengthsAlone, 'random', 2),
      ...aimedAtTheEnd(lengthsAlone, 'ascending', 1),
      ...inShapes(together, later),
      ...inShapes(lengthsAlone, hasNumbers ? ['greatest', 'least'] : []),
    ]);
  }
  return [...groups, ...others.map((plan) => inShapes(plan, BASIC_SHAPES))];
}
