// The inputs that a spec allows, seen as nested arrays of cells whose lengths follow axes.
import { boundsOf, parametersOf } from '../contract/parameter';
import type { Extent, Rules, SizeRange } from '../contract/spec';
import type { Value } from '../contract/value';
import { baseOf, depthOf } from '../contract/value-type';
import { type Cell, type Domain, domainOf } from './domain';

/** A string is an array of its characters. Trees are never changed, so they share their rows. */
export type Tree = Cell | Tree[];

export interface Axis extends SizeRange {
  name: string;
  /** Arrays on a free axis each have their own length. On any other they share one. */
  isFree: boolean;
}

export interface Field {
  /** Outermost first. */
  axes: Axis[];
  domain: Domain;
  /** The level at which arrays are strings, if they are. */
  stringLevel: number | null;
  /** The axis whose size this parameter states. */
  measures: Axis | undefined;
}

export interface Space {
  axes: Axis[];
  fields: Field[];
}

/** A size for each axis, by name. */
export type Dimensions = Record<string, number>;

const DEFAULT_STRING_LENGTH = 20;

export function spaceOf({ call, input }: Pick<Rules, 'call' | 'input'>): Space {
  const parameters = parametersOf(input);
  const onStdin = call.mode === 'stdin';
  const axes = new Map<string, Axis>();

  function rangeOf(extent: Extent): SizeRange {
    if (typeof extent !== 'string') return extent;
    const parameter = parameters.find(({ name }) => name === extent);
    if (!parameter) return input.sizes[extent];
    const [min, max] = boundsOf(parameter).map(Number);
    return {
      min: Math.max(Math.ceil(min), 0),
      max: Math.floor(max),
      powerOfTwo: parameter.powerOfTwo,
    };
  }

  function axisOf(extent: Extent, place: string): Axis {
    const isFree = typeof extent !== 'string';
    const name = isFree ? place : extent;
    const axis = axes.get(name) ?? { ...rangeOf(extent), name, isFree };
    axes.set(name, axis);
    return axis;
  }

  const fields = parameters.map((parameter) => {
    const { name, type, size, length = { min: 0, max: DEFAULT_STRING_LENGTH } } = parameter;
    const isString = baseOf(type) === 'string';
    const own = [...size, ...(isString ? [length] : [])].map((extent, level) =>
      axisOf(extent, `${name}.${level}`),
    );
    // An empty string cannot be written on stdin.
    if (isString && onStdin) own[size.length].min = Math.max(own[size.length].min, 1);
    return {
      axes: own,
      domain: domainOf(parameter, onStdin),
      stringLevel: isString ? depthOf(type) : null,
    };
  });
  return {
    axes: [...axes.values()],
    fields: fields.map((field, index) => ({
      ...field,
      measures: axes.get(parameters[index].name),
    })),
  };
}

/** The allowed size that is nearest to `wanted` from below, or else the least. */
export function fit({ min, max, powerOfTwo }: SizeRange, wanted: number): number {
  const size = Math.max(min, Math.min(max, Math.floor(wanted)));
  if (!powerOfTwo) return size;
  const power = 2 ** Math.floor(Math.log2(Math.max(size, 1)));
  return power < min ? power * 2 : power;
}

export function toTrees(values: Value[]): Tree[] {
  const split = (value: Value): Tree =>
    Array.isArray(value) ? value.map(split) : typeof value === 'string' ? [...value] : value;
  return values.map(split);
}

export function toValues({ fields }: Space, trees: Tree[]): Value[] {
  // With no spec, the one tree is the input's text.
  if (fields.length === 0) return trees;
  const join = (tree: Tree, levels: number): Value =>
    levels === 0
      ? (tree as string[]).join('')
      : (tree as Tree[]).map((item) => join(item, levels - 1));
  return fields.map(({ stringLevel }, index) =>
    stringLevel === null ? trees[index] : join(trees[index], stringLevel),
  );
}

/** The longest length on each axis. It is all that a search learns of a hidden test. */
export function dimensionsOf({ fields }: Space, values: Value[]): Dimensions {
  const dimensions: Dimensions = {};
  const note = ({ name }: Axis, size: number) =>
    (dimensions[name] = Math.max(dimensions[name] ?? 0, size));
  const visit = (value: Value, [axis, ...inner]: Axis[]): void => {
    const items = typeof value === 'string' ? [...value] : (value as Value[]);
    note(axis, items.length);
    if (inner.length > 0) for (const item of items) visit(item, inner);
  };
  for (const [index, { axes, measures }] of fields.entries()) {
    if (measures) note(measures, Number(values[index]));
    if (axes.length > 0) visit(values[index], axes);
  }
  return dimensions;
}

/** How many cells an input of these dimensions has at most. */
export function cellsOf({ fields }: Space, dimensions: Dimensions): number {
  return fields.reduce(
    (sum, { axes }) =>
      sum + axes.reduce((product, { name }) => product * Math.max(dimensions[name], 1), 1),
    0,
  );
}
