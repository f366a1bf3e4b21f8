// How a function's arguments reach its harness, and how the answer comes back.
import { boundsOf } from '../contract/input/validator';
import { type Parameter, parametersOf } from '../contract/parameter';
import type { Signature } from '../contract/signature';
import type { InputSpec } from '../contract/spec';
import type { Value } from '../contract/value';
import { depthOf, nameOfType, scalarOf, type ValueType } from '../contract/value-type';

function packedSize(value: Value, type: ValueType): number {
  switch (type.kind) {
    case 'bool':
      return 1;
    case 'int':
      return 4;
    case 'long':
    case 'float':
      return 8;
    case 'string':
      return 4 + Buffer.byteLength(value as string);
    case 'array':
      return (value as Value[]).reduce<number>(
        (total, item) => total + packedSize(item, type.item),
        4,
      );
  }
}

/** Returns the offset after the value. */
function pack(value: Value, type: ValueType, buffer: Buffer, offset: number): number {
  switch (type.kind) {
    case 'int':
      return buffer.writeInt32LE(value as number, offset);
    case 'long':
      return buffer.writeBigInt64LE(BigInt(value as number | bigint), offset);
    case 'float':
      return buffer.writeDoubleLE(Number(value), offset);
    case 'bool':
      return buffer.writeUInt8(Number(value), offset);
    case 'string': {
      const size = buffer.write(value as string, offset + 4);
      return buffer.writeUInt32LE(size, offset) + size;
    }
    case 'array': {
      const items = value as Value[];
      const first = buffer.writeUInt32LE(items.length, offset);
      return items.reduce<number>((next, item) => pack(item, type.item, buffer, next), first);
    }
  }
}

/**
 * Arguments one after another, little-endian: `int` in 4 bytes, `long` and `float` in 8, `bool` in
 * one. A string is its UTF-8 size in 4 bytes and the bytes; an array, its length and the elements.
 */
export function packArguments(values: Value[], spec: InputSpec): Buffer {
  return Buffer.concat(
    parametersOf(spec).map(({ type }, index) => {
      const buffer = Buffer.alloc(packedSize(values[index], type));
      pack(values[index], type, buffer, 0);
      return buffer;
    }),
  );
}

/** Whether a `long` parameter's bounds go beyond what a double holds exactly. */
export function exceedsDouble(parameter: Parameter): boolean {
  const fits = boundsOf(parameter).every((bound) => Number.isSafeInteger(Number(bound)));
  return scalarOf(parameter.type) === 'long' && !fits;
}

/**
 * A signature as the environment of a harness that is not generated. The words are the function's
 * name, the index of the argument changed in place or -1, the answer's array depth, and each
 * parameter's type. A program that reads standard input has none.
 */
export function signatureEnv(
  signature: Signature | null,
  wordFor: (parameter: Parameter) => string = ({ type }) => nameOfType(type),
): Record<string, string> {
  if (!signature) return {};
  const { name, inPlaceIndex, answerType, parameters } = signature;
  const words = [name, inPlaceIndex ?? -1, depthOf(answerType), ...parameters.map(wordFor)];
  return { NEMO_SIGNATURE: words.join(' ') };
}

export type Report =
  | { kind: 'answer'; text: string; alsoReturned: boolean }
  | { kind: 'missing-function' }
  | { kind: 'none' };

/**
 * A report is the line `missing`, or the line `answer` and a line with the value. An in-place
 * function that also returned something gets `answer returned`. A program can write anything here.
 */
export function decodeReport(report: Buffer): Report {
  const [heading, text, end] = report.toString().split('\n', 3);
  if (heading === 'missing') return { kind: 'missing-function' };
  if (end !== '' || (heading !== 'answer' && heading !== 'answer returned'))
    return { kind: 'none' };
  return { kind: 'answer', text, alsoReturned: heading !== 'answer' };
}
