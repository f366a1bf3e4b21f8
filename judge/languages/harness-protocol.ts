// How a function's arguments reach its harness, and how the answer comes back.
import { boundsOf } from '../contract/input/validator';
import type { Signature } from '../contract/signature';
import type { Parameter } from '../contract/spec';
import { depthOf, scalarOf, type ScalarType, type Value } from '../contract/value';

const SCALAR_BYTES = { int: 4, long: 8, float: 8, bool: 1 };

function packedSize(value: Value, scalar: ScalarType): number {
  if (Array.isArray(value)) {
    return value.reduce<number>((total, item) => total + packedSize(item, scalar), 4);
  }
  return scalar === 'string' ? 4 + Buffer.byteLength(value as string) : SCALAR_BYTES[scalar];
}

/** Returns the offset after the value. */
function pack(value: Value, scalar: ScalarType, buffer: Buffer, offset: number): number {
  if (Array.isArray(value)) {
    const first = buffer.writeUInt32LE(value.length, offset);
    return value.reduce<number>((next, item) => pack(item, scalar, buffer, next), first);
  }
  switch (scalar) {
    case 'int':
      return buffer.writeInt32LE(value as number, offset);
    case 'long':
      return buffer.writeBigInt64LE(BigInt(value), offset);
    case 'float':
      return buffer.writeDoubleLE(Number(value), offset);
    case 'bool':
      return buffer.writeUInt8(Number(value), offset);
    case 'string': {
      const size = buffer.write(value as string, offset + 4);
      return buffer.writeUInt32LE(size, offset) + size;
    }
  }
}

/**
 * Arguments one after another, little-endian: `int` in 4 bytes, `long` and `float` in 8, `bool` in
 * one. A string is its UTF-8 size in 4 bytes and the bytes; an array, its length and the elements.
 */
export function packArguments(values: Value[], parameters: Parameter[]): Buffer {
  return Buffer.concat(
    parameters.map(({ type }, index) => {
      const buffer = Buffer.alloc(packedSize(values[index], scalarOf(type)));
      pack(values[index], scalarOf(type), buffer, 0);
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
  typeOf: (parameter: Parameter) => string = ({ type }) => type,
): Record<string, string> {
  if (!signature) return {};
  const { name, inPlaceIndex, answerType, parameters } = signature;
  const words = [name, inPlaceIndex ?? -1, depthOf(answerType), ...parameters.map(typeOf)];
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
