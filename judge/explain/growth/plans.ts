// Which of an input's sizes grow, and what the others are meanwhile.
import { everyPartOf } from '../../contract/input/parts';
import { fitSize } from '../../contract/input/span';
import {
  CASES_FIELD,
  isNumber,
  type NumberStructure,
  type Structure,
} from '../../contract/input/structure';
import type { Axis, Dimensions, Space } from '../../counterexample/space';

/** Beside a size that is ten times as great, one of up to this is a constant, as a word's length is. */
const LARGEST_CONSTANT = 100;
/** For a size that must not drown out the one that grows. */
const MODEST_SIZE = 12;
/** A smaller one has too few values to show a trend. */
const LEAST_GROWING = 8;

export interface Plan {
  /** With an axis for each single number that the plan sets. */
  space: Space;
  /** The size that the points are told by. */
  lead: Axis;
  dimensionsAt(size: number): Dimensions;
}

interface NumberAxis extends Axis {
  structure: NumberStructure;
  /** With k = n or from = to, there would be nothing left to do. */
  share: number;
}

/** The whole numbers that are parameters, and the length of nothing. */
export function numbersOf({ input, axisOf }: Space): NumberAxis[] {
  const fields = everyPartOf(input).flatMap((part) =>
    part.kind === 'tuple' && part.role === 'parameters' ? part.fields : [],
  );
  const lowerBounds = fields.map(({ structure }) => isNumber(structure) && structure.atLeast?.name);
  return fields.flatMap(({ name, structure }) => {
    if (!isNumber(structure) || structure.kind === 'float' || axisOf.has(structure)) return [];
    const [min, max] = [Math.max(0, Number(structure.min)), Number(structure.max)];
    const share = structure.atMost || lowerBounds.includes(name) ? 0.5 : 1;
    const { powerOfTwo } = structure;
    return min < max ? { name, label: name, min, max, powerOfTwo, structure, share } : [];
  });
}

export function casesOf({ axes }: Space): Axis | undefined {
  return axes.find(({ name }) => name === `${CASES_FIELD.replace(/[()]/g, '')}.0`);
}

function canGrow({ min, max }: Axis): boolean {
  return max >= Math.max(LEAST_GROWING, 2 * min);
}

function isConstantBeside(axis: Axis, greatest: number): boolean {
  return !canGrow(axis) || (axis.max <= LARGEST_CONSTANT && axis.max * 10 <= greatest);
}

function countsNodes({ name }: Axis, { input }: Space): boolean {
  return everyPartOf(input).some(
    (part) => 'graph' in part && part.graph?.nodes.equals?.name === name,
  );
}

const greatest = (axis: Axis | NumberAxis): number => axis.max * ('share' in axis ? axis.share : 1);
const least = (): number => 1;
const modest = (axis: Axis): number => (axis.max <= MODEST_SIZE * 2 ? axis.max : MODEST_SIZE);

/** Those that grow keep their proportions, so they reach their bounds together. The first is the lead. */
function planOf(
  space: Space,
  numbers: NumberAxis[],
  growing: Axis[],
  sizeOfOther: (axis: Axis) => number,
): Plan {
  const [lead] = growing;
  const axes = [...space.axes, ...numbers];
  const ofNumbers = numbers.map((axis): [Structure, Axis] => [axis.structure, axis]);
  const cases = casesOf(space);
  function wanted(axis: Axis, size: number): number {
    if (axis === lead) return size;
    if (growing.includes(axis)) return Math.max(1, Math.round((greatest(axis) * size) / lead.max));
    return axis === cases ? 1 : sizeOfOther(axis);
  }
  return {
    space: { ...space, axes, axisOf: new Map([...space.axisOf, ...ofNumbers]) },
    lead,
    dimensionsAt: (size) =>
      Object.fromEntries(axes.map((axis) => [axis.name, fitSize(axis, wanted(axis, size))])),
  };
}

export interface Plans {
  /** All that can grow. Null if nothing can. */
  together: Plan | null;
  /** The same, with each single number left to the shape of the input. */
  lengthsAlone: Plan | null;
  /** For a cost that comes from something else, such as a short list or one of the numbers. */
  others: Plan[];
}

export function plansOf(space: Space): Plans {
  const cases = casesOf(space);
  const lengths = space.axes.filter((axis) => axis !== cases && canGrow(axis));
  const longest = Math.max(...lengths.map(({ max }) => max));
  const long = lengths.filter(
    (axis) => !isConstantBeside(axis, longest) || countsNodes(axis, space),
  );
  const short = lengths.filter((axis) => !long.includes(axis));
  // Beside an array, a number that can be negative is one more value, and no size.
  const numbers = numbersOf(space)
    .filter(({ structure }) => long.length === 0 || structure.min >= 0)
    .sort((one, other) => other.share - one.share);
  const reach = long.at(0)?.max ?? Math.max(...numbers.map(({ max }) => max));
  const growing = [...long, ...numbers.filter((axis) => !isConstantBeside(axis, reach))];
  const alone = growing.length > 1 || numbers.length > 1 ? numbers.filter(canGrow) : [];
  const besideNumber = long.length > 0 ? [modest] : [least, greatest];
  return {
    together: growing.length > 0 ? planOf(space, numbers, growing, greatest) : null,
    lengthsAlone: long.length > 0 ? planOf(space, [], long, greatest) : null,
    others: [
      ...(short.length > 0 ? [planOf(space, [], short, modest)] : []),
      ...alone.flatMap((axis) => besideNumber.map((size) => planOf(space, numbers, [axis], size))),
      ...(cases && canGrow(cases) ? [planOf(space, [], [cases], modest)] : []),
    ],
  };
}
