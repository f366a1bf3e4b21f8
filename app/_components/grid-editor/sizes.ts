// Changes to an input that keep the lengths which its spec ties together in step.
import { boundsOf, type Parameter, parametersOf } from '@/judge/contract/parameter';
import type { Extent, InputSpec, SizeRange } from '@/judge/contract/spec';
import type { Value } from '@/judge/contract/value';
import { baseOf } from '@/judge/contract/value-type';
import { shapeOf } from '../pictures/cells';

export interface Size extends SizeRange {
  /** The spec's name for it, or else the parameter's with a `[]` for each level inside it. */
  name: string;
  current: number;
}

/** From the outermost array to the length of its strings. */
function extentsOf({ size, length }: Parameter): Extent[] {
  return length === undefined ? size : [...size, length];
}

function nameOf(parameter: Parameter, level: number): string {
  const extent = extentsOf(parameter)[level];
  return typeof extent === 'string' ? extent : `${parameter.name}${'[]'.repeat(level)}.length`;
}

function lengthAt(value: Value | undefined, level: number): number | undefined {
  const items = typeof value === 'string' ? [...value] : value;
  if (!Array.isArray(items)) return undefined;
  return level === 0 ? items.length : lengthAt(items[0], level - 1);
}

function rangeOf(extent: Extent, spec: InputSpec): SizeRange {
  if (typeof extent !== 'string') return extent;
  const parameter = parametersOf(spec).find(({ name }) => name === extent);
  if (!parameter) return spec.sizes[extent];
  const [min, max] = boundsOf(parameter).map(Number);
  return { min: Math.max(0, min), max, powerOfTwo: parameter.powerOfTwo };
}

/** Each size of an input once. Strings of free length are typed, not resized. */
export function sizesOf(values: Value[], spec: InputSpec): Size[] {
  const sizes = new Map<string, Size>();
  parametersOf(spec).forEach((parameter, index) =>
    extentsOf(parameter).forEach((extent, level) => {
      const isFreeString = level === parameter.size.length && typeof extent !== 'string';
      const name = nameOf(parameter, level);
      if (isFreeString || sizes.has(name)) return;
      const range = rangeOf(extent, spec);
      const declared = values[spec.parameters.findIndex((each) => each.name === name)];
      const current = Number(declared ?? lengthAt(values[index], level) ?? range.min);
      sizes.set(name, { ...range, name, current });
    }),
  );
  return [...sizes.values()];
}

/** The next size up or down that the spec allows. */
export function stepFrom(
  { current, min, max, powerOfTwo }: Size,
  direction: 1 | -1,
): number | null {
  const next = powerOfTwo ? current * 2 ** direction : current + direction;
  return Number.isInteger(next) && next >= min && next <= max ? next : null;
}

function plainestNumber(parameter: Parameter): Value {
  const [min, max] = boundsOf(parameter);
  if (parameter.powerOfTwo) return 2 ** Math.ceil(Math.log2(Math.max(1, Number(min))));
  if (max < 0) return max;
  return min > 0 ? min : 0;
}

/** The plainest value that a cell may hold. */
function blankOf(parameter: Parameter): Value {
  switch (baseOf(parameter.type)) {
    case 'int':
    case 'long':
    case 'float':
      return plainestNumber(parameter);
    case 'bool':
      return false;
    case 'string':
      return '';
  }
}

/** Crops or pads every parameter that has one of the changed sizes. */
export function resize(values: Value[], spec: InputSpec, changes: Map<string, number>): Value[] {
  const lengths = new Map(sizesOf(values, spec).map(({ name, current }) => [name, current]));
  return parametersOf(spec).map((parameter, index) => {
    const extents = extentsOf(parameter);
    const blank = blankOf(parameter);
    function lengthFor(level: number, present: number | undefined): number {
      const name = nameOf(parameter, level);
      return changes.get(name) ?? present ?? lengths.get(name) ?? rangeOf(extents[level], spec).min;
    }
    function fit(value: Value | undefined, level: number): Value {
      if (level === extents.length) return value ?? blank;
      const items = typeof value === 'string' ? [...value] : (value as Value[] | undefined);
      const length = lengthFor(level, items?.length);
      if (level < parameter.size.length) {
        return Array.from({ length }, (_, position) => fit(items?.[position], level + 1));
      }
      const [letter] = parameter.alphabet ?? 'a';
      return Array.from({ length }, (_, position) => items?.[position] ?? letter).join('');
    }
    return changes.get(parameter.name) ?? fit(values[index], 0);
  });
}

const STARTING_SIZE = 4;

/** A small input of the plainest values, to start drawing from. */
export function blankInput(spec: InputSpec): Value[] {
  const sizes = sizesOf([], spec).map(({ name, min, max, powerOfTwo }): [string, number] => {
    const size = Math.max(min, Math.min(max, STARTING_SIZE));
    if (!powerOfTwo) return [name, size];
    const power = 2 ** Math.ceil(Math.log2(size));
    return [name, power > max ? power / 2 : power];
  });
  return resize([], spec, new Map(sizes));
}

/** Replaces one parameter, and lets the others follow its lengths. */
export function withValue(values: Value[], spec: InputSpec, index: number, value: Value): Value[] {
  const parameter = parametersOf(spec)[index];
  const changes = new Map<string, number>();
  extentsOf(parameter).forEach((extent, level) => {
    const length = lengthAt(value, level);
    const isNew = length !== undefined && length !== lengthAt(values[index], level);
    if (typeof extent === 'string' && isNew) changes.set(extent, length);
  });
  return (changes.size > 0 ? resize(values, spec, changes) : values).with(index, value);
}

export function isGrid(parameter: Parameter): boolean {
  return !['scalar', 'text'].includes(shapeOf(parameter));
}
