// How arguments reach a harness, and how the answer comes back.
import type { LevelOrder } from '../contract/binary-tree';
import { splitCalls } from '../contract/input/calls';
import type { Parameter } from '../contract/parameter';
import type { Signature } from '../contract/signature';
import type { Value } from '../contract/value';
import { nameOfType, type ValueType } from '../contract/value-type';
import { answerTypeOf, type Argument, type Entry, type Routine } from './entry';

type TypedValue = [Value, ValueType];

const INT: ValueType = { kind: 'int' };

function packedSize(value: Value, type: ValueType): number {
  switch (type.kind) {
    case 'bool':
    case 'char':
      return 1;
    case 'int':
      return 4;
    case 'long':
    case 'float':
      return 8;
    case 'string':
      return 4 + Buffer.byteLength(value as string);
    case 'list':
      return 4 + 4 * (value as Value[]).length;
    case 'tree':
      return 4 + 5 * (value as Value[]).length;
    case 'array':
      return (value as Value[]).reduce<number>(
        (total, item) => total + packedSize(item, type.item),
        4,
      );
  }
}

function packItems(items: Value[], type: ValueType, buffer: Buffer, offset: number): number {
  const first = buffer.writeUInt32LE(items.length, offset);
  return items.reduce<number>((next, item) => pack(item, type, buffer, next), first);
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
    case 'char':
      return buffer.writeUInt8((value as string).charCodeAt(0), offset);
    case 'string': {
      const size = buffer.write(value as string, offset + 4);
      return buffer.writeUInt32LE(size, offset) + size;
    }
    case 'list':
      return packItems(value as Value[], INT, buffer, offset);
    case 'tree': {
      const order = value as LevelOrder;
      const flags = packItems(
        order.map((entry) => entry ?? 0),
        INT,
        buffer,
        offset,
      );
      return order.reduce<number>(
        (next, entry) => buffer.writeUInt8(Number(entry !== null), next),
        flags,
      );
    }
    case 'array':
      return packItems(value as Value[], type.item, buffer, offset);
  }
}

function withTypes(values: Value[], parameters: Parameter[]): TypedValue[] {
  return parameters.map(({ type }, index) => [values[index], type]);
}

function inPackingOrder(values: Value[], signature: Signature): TypedValue[] {
  if (signature.kind === 'function') return withTypes(values, signature.parameters);
  const { methods, parameters } = signature;
  const { constructed, calls } = splitCalls(values);
  return [
    ...withTypes(constructed, parameters),
    [calls.length, INT],
    ...calls.flatMap(([name, ...given]): TypedValue[] => {
      const index = methods.findIndex((method) => method.name === name);
      return [[index, INT], ...withTypes(given, methods[index].parameters)];
    }),
  ];
}

/**
 * Arguments one after another, little-endian: `int` in 4 bytes, `long` and `float` in 8, `bool` and
 * `char` in one. A string is its UTF-8 size in 4 bytes and the bytes; an array or a list, its length and
 * the elements. A tree is its level order as an `int[]`, with 0 for null, and then a byte for each
 * entry that is 1 unless it was null. A class gets its constructor's arguments, the number of calls,
 * and for each call the index of its method and its arguments.
 */
export function packArguments(values: Value[], signature: Signature): Buffer {
  const typed = inPackingOrder(values, signature);
  const buffer = Buffer.alloc(typed.reduce((total, each) => total + packedSize(...each), 0));
  typed.reduce((offset, [value, type]) => pack(value, type, buffer, offset), 0);
  return buffer;
}

/**
 * A signature as the environment of a harness that is not generated. A program that reads standard
 * input has none. For a function, the words are its name, the index of the argument changed in place
 * or -1, the answer's type, and each parameter's type. A class has a line for its constructor and one
 * for each method, of the same words: `class` stands for the constructor's answer, and `void` for none.
 */
export function signatureEnv(
  entry: Entry | null,
  wordFor: (parameter: Argument) => string = ({ type }) => nameOfType(type),
): Record<string, string> {
  if (!entry) return {};
  const lineOf = (routine: Routine, noAnswer: string) => {
    const { name, inPlaceIndex, parameters } = routine;
    const type = answerTypeOf(routine);
    const answer = type ? nameOfType(type) : noAnswer;
    return [name, inPlaceIndex ?? -1, answer, ...parameters.map(wordFor)].join(' ');
  };
  const methods = (entry.methods ?? []).map((method) => lineOf(method, 'void'));
  return { NEMO_SIGNATURE: [lineOf(entry, 'class'), ...methods].join('\n') };
}

export type Report =
  | { kind: 'answer'; text: string; alsoReturned: boolean; argument?: string }
  | { kind: 'missing-function'; method?: string }
  | { kind: 'none' };

/**
 * A report is the line `missing`, or the line `answer` and a line with the value. An in-place
 * function that also returned something gets `answer returned`. A class that lacks a method reports
 * `missing NAME`. Its value is an array, with null for the constructor and for a method without an answer.
 * A list that runs in a circle is `<cyclic list>`, and a tree that reaches a node twice `<shared node>`.
 * Where a function returns nothing and the input is small, a harness may add the line `argument VALUE`,
 * with what the first argument of the answer's type holds by then. A program can write anything here.
 */
export function decodeReport(report: Buffer): Report {
  const [heading, text, ...rest] = report.toString().split('\n', 4);
  const argument = /^argument (.*)/s.exec(rest.at(0) ?? '')?.[1];
  const end = rest.at(argument === undefined ? 0 : 1);
  const [word, method] = heading.split(' ', 2);
  if (word === 'missing') return { kind: 'missing-function', method };
  if (end !== '' || (heading !== 'answer' && heading !== 'answer returned'))
    return { kind: 'none' };
  return { kind: 'answer', text, alsoReturned: heading !== 'answer', argument };
}
