import { excerpt } from '../excerpt';
import { InvalidText, type Note } from '../note';
import type { Parameter } from '../parameter';
import type { Extent, InputSpec, SizeRange } from '../spec';
import { findTypeMismatch, type Literal, type Value } from '../value';
import { type ScalarKind, scalarOf } from '../value-type';

/** The line of the typed text that holds a parameter's row. */
export type LineOfRow = (row: number) => number;

type Fail = (key: Note['key'], params: Note['params']) => never;

type Bounds = [number | bigint, number | bigint];

const ANY_NUMBER: Bounds = [-Number.MAX_VALUE, Number.MAX_VALUE];
const TYPE_BOUNDS: Record<ScalarKind, Bounds> = {
  int: [-(2 ** 31), 2 ** 31 - 1],
  long: [-(2n ** 63n), 2n ** 63n - 1n],
  float: ANY_NUMBER,
  bool: ANY_NUMBER,
  string: ANY_NUMBER,
};

function isPowerOfTwo(number: number | bigint): boolean {
  return /^10*$/.test(number.toString(2));
}

function toBound(bound: number | string): number | bigint {
  return typeof bound === 'string' ? BigInt(bound) : bound;
}

/** The least and greatest value of a numeric parameter. */
export function boundsOf({ type, min, max }: Parameter): Bounds {
  const [lowest, highest] = TYPE_BOUNDS[scalarOf(type)];
  return [min === undefined ? lowest : toBound(min), max === undefined ? highest : toBound(max)];
}

/** Checks one input's parameters, in their order, against the spec. */
export class Validator {
  /** The sizes that this input has fixed so far, by name. */
  private readonly sizes = new Map<string, number>();

  constructor(private readonly spec: InputSpec) {}

  sizeOf(extent: Extent): number | undefined {
    return typeof extent === 'string' ? this.sizes.get(extent) : undefined;
  }

  check(parameter: Parameter, literal: Literal, lineOfRow: LineOfRow): Value {
    const { name, type, size } = parameter;
    let path: number[] = [];
    const fail: Fail = (key, params) => {
      const place = name + path.map((index) => `[${index}]`).join('');
      throw new InvalidText({ key, params: { place, ...params }, line: lineOfRow(path[0] ?? 0) });
    };

    const mismatch = findTypeMismatch(literal, type);
    if (mismatch) {
      path = mismatch.path;
      fail('input.type', { expected: mismatch.expected, found: mismatch.found });
    }

    const [min, max] = boundsOf(parameter);
    const visit = (value: Value): void => {
      if (Array.isArray(value)) {
        const extent = size[path.length];
        const expected = this.sizeOf(extent) ?? value.length;
        if (path.length === 1 && value.length !== expected) {
          fail('input.rowLength', { name, row: path[0] + 1, actual: value.length, expected });
        }
        this.checkLength(value.length, extent, fail);
        const level = path.length;
        for (path[level] = 0; path[level] < value.length; path[level]++) visit(value[path[level]]);
        path.pop();
      } else if (typeof value === 'string') {
        this.checkString(value, parameter, fail);
      } else if (typeof value !== 'boolean') {
        if (value < min || value > max) {
          fail('input.range', { value: excerpt(`${value}`, 24), min: `${min}`, max: `${max}` });
        }
        if (parameter.powerOfTwo && !isPowerOfTwo(value)) {
          fail('input.powerOfTwo', { value: `${value}` });
        }
      }
    };
    visit(literal as Value);

    if (type.kind === 'int') this.sizes.set(name, literal as number);
    return literal as Value;
  }

  private checkString(value: string, { length, alphabet }: Parameter, fail: Fail): void {
    const characters = [...value];
    if (length) this.checkLength(characters.length, length, fail);
    // C strings end at a NUL, and half a surrogate pair has no UTF-8 form.
    const stranger = characters.find((character) =>
      alphabet ? !alphabet.includes(character) : character === '\0' || !character.isWellFormed(),
    );
    if (stranger !== undefined) {
      fail('input.alphabet', { found: JSON.stringify(stranger), alphabet: alphabet ?? 'UTF-8' });
    }
  }

  private checkLength(actual: number, extent: Extent, fail: Fail): void {
    const expected = this.sizeOf(extent);
    if (expected !== undefined) {
      if (actual !== expected) fail('input.size', { actual, expected });
      return;
    }
    const range: SizeRange = typeof extent === 'string' ? this.spec.sizes[extent] : extent;
    const { min, max } = range;
    if (actual < min || actual > max) fail('input.sizeRange', { actual, min, max });
    if (range.powerOfTwo && !isPowerOfTwo(actual)) fail('input.sizePowerOfTwo', { actual });
    if (typeof extent === 'string') this.sizes.set(extent, actual);
  }
}
