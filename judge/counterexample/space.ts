// The inputs that a spec allows, and the sizes along which they vary.
import { conform } from '../contract/conform/conform';
import type { Draft, Filler } from '../contract/conform/draft';
import { lengthOf, partsOf, sizeIn, structureAt } from '../contract/input/parts';
import { fitSize } from '../contract/input/span';
import {
  isNumber,
  type Size,
  type Structure,
  type TupleStructure,
} from '../contract/input/structure';
import { structureOf } from '../contract/input/structure-of';
import { findFault } from '../contract/input/validator';
import type { InputRules, SizeRange } from '../contract/spec';
import type { Value } from '../contract/value';
import { type Candidate, candidateOf } from './candidate';

export interface Axis extends SizeRange {
  /** That of the size, or else the parameter's and its level, as in `rows.1`. */
  name: string;
  /** For people, as in `rows[].length`. */
  label: string;
}

export interface Space {
  input: TupleStructure;
  axes: Axis[];
  /** The axis of each array, string and tree, and of each number that states a size. */
  axisOf: Map<Structure, Axis>;
}

/** A size for each axis, by name. */
export type Dimensions = Record<string, number>;

/** Enough for a 1024×1024 grid. */
export const MAX_CELLS = 1_100_000;
const USUAL_STRING_SIZE: Size = { min: 0, max: 20 };

export function spaceOf(rules: InputRules): Space {
  const input = structureOf(rules);
  const axes = new Map<string, Axis>();
  const axisOf = new Map<Structure, Axis>();
  const numbers = new Map<Structure, string>();

  function addAxis({ min, max, powerOfTwo, equals }: Size, path: string[], level: number): Axis {
    const name = equals?.name ?? [...path, level].join('.');
    const label = equals?.name ?? `${path.join('.')}${'[]'.repeat(level)}.length`;
    const offset = equals?.offset ?? 0;
    const axis = axes.get(name) ?? { name, label, min: 0, max: max - offset, powerOfTwo };
    axis.min = Math.max(axis.min, min - offset);
    axes.set(name, axis);
    return axis;
  }

  function visit(structure: Structure, path: string[], level: number): void {
    if (structure.kind === 'choice') {
      for (const { word, tuple } of structure.options) visit(tuple, [word], 0);
    } else if (structure.kind === 'tuple') {
      for (const { name, structure: inner } of structure.fields) {
        if (isNumber(inner)) numbers.set(inner, name);
        const own = name.replace(/[()]/g, '');
        visit(inner, structure.role === 'parameters' ? [own] : [...path, own], 0);
      }
    } else if (structure.kind === 'string') {
      const size = structure.size ?? USUAL_STRING_SIZE;
      // An empty string cannot be written on stdin.
      const min = Math.max(size.min, Number(structure.spacing !== 'any'));
      axisOf.set(structure, addAxis({ ...size, min }, path, level));
    } else if ('item' in structure) {
      const nodes = 'graph' in structure ? structure.graph?.nodes : undefined;
      if (nodes?.equals) addAxis(nodes, path, level);
      axisOf.set(structure, addAxis(structure.size, path, level));
      visit(structure.item, path, level + 1);
    }
  }

  visit(input, [], 0);
  for (const [number, name] of numbers) {
    const axis = axes.get(name);
    if (axis) axisOf.set(number, axis);
  }
  return { input, axes: [...axes.values()], axisOf };
}

/** The valid input that is nearest to a draft. Nothing is tried on a program that has not come through here. */
export function candidateFrom({ input }: Space, draft: Draft[], filler?: Filler): Candidate | null {
  const values = conform(draft, input, filler);
  return values && !findFault(values, input) ? candidateOf(values) : null;
}

/** The greatest size on each axis. It is all that a search learns of a hidden test. */
export function dimensionsOf({ input, axisOf }: Space, values: Value[]): Dimensions {
  const sizes = new Map<string, number>();
  function visit(value: Value, structure: Structure): void {
    const name = axisOf.get(structure)?.name;
    if (name !== undefined) {
      const size = isNumber(structure)
        ? Number(value)
        : lengthOf(value as string | Value[], structure) - (sizeIn(structure)?.equals?.offset ?? 0);
      sizes.set(name, Math.max(sizes.get(name) ?? 0, size));
    }
    if (!Array.isArray(value) || ('item' in structure && isNumber(structure.item))) return;
    for (const [index, part] of value.entries()) {
      const inner = structureAt(structure, value, index);
      if (inner) visit(part, inner);
    }
  }
  visit(values, input);
  return Object.fromEntries(sizes);
}

/** The length of an array, a string or a tree in an input of these dimensions. */
export function lengthAt({ axisOf }: Space, structure: Structure, dimensions: Dimensions): number {
  const { name } = axisOf.get(structure) as Axis;
  return Math.max(0, dimensions[name] + (sizeIn(structure)?.equals?.offset ?? 0));
}

export function nodesAt({ equals, max }: Size, dimensions: Dimensions): number {
  return equals ? dimensions[equals.name] + equals.offset : max;
}

/** About how many cells an input of these dimensions has at most. A graph's nodes count as cells. */
export function cellsOf(space: Space, dimensions: Dimensions): number {
  const lengthOf = (structure: Structure) => Math.max(lengthAt(space, structure, dimensions), 1);
  function count(structure: Structure): number {
    if (structure.kind === 'string') return lengthOf(structure);
    const parts = partsOf(structure).map(count);
    if (structure.kind === 'tuple') return parts.reduce((sum, cells) => sum + cells, 0);
    if (structure.kind === 'choice') return 1 + Math.max(...parts);
    if (!('item' in structure)) return 1;
    const nodes = 'graph' in structure ? structure.graph?.nodes : undefined;
    return lengthOf(structure) * parts[0] + (nodes?.equals ? nodesAt(nodes, dimensions) : 0);
  }
  return count(space.input);
}

/** Allowed sizes near the wanted ones. The longest axis gives way until the cells are few enough. */
export function chooseDimensions(
  space: Space,
  wanted: (axis: Axis) => number,
  maxCells = MAX_CELLS,
): Dimensions {
  const dimensions = Object.fromEntries(
    space.axes.map((axis) => [axis.name, fitSize(axis, wanted(axis))]),
  );
  while (cellsOf(space, dimensions) > maxCells) {
    const shortenable = space.axes.filter((axis) => fitSize(axis, 0) < dimensions[axis.name]);
    const [longest] = shortenable.sort(
      (first, second) => dimensions[second.name] - dimensions[first.name],
    );
    if (!longest) break;
    dimensions[longest.name] = fitSize(longest, dimensions[longest.name] / 2);
  }
  return dimensions;
}
