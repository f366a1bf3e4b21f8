// The text form of a class's input: the names of the calls on one line, and their arguments on the next.
import { InvalidText } from '../note';
import type { Literal, Value } from '../value';
import { formatArguments, readNamedValues } from './arguments';
import type { TupleStructure } from './structure';
import { Validator } from './validator';

/** A method's name, and then its arguments. */
export type MethodCall = [name: string, ...arguments: Value[]];

/** The values of a class's input are its constructor's arguments, and then the calls. */
export function splitCalls(values: Value[]): { constructed: Value[]; calls: MethodCall[] } {
  return { constructed: values.slice(0, -1), calls: values.at(-1) as MethodCall[] };
}

export function parseCalls(text: string, input: TupleStructure, className: string): Value[] {
  const [first, second] = readNamedValues(text, ['calls', 'arguments']);
  const [names, lists] = [first.literal, second.literal];
  const isPaired = Array.isArray(names) && Array.isArray(lists) && names.length === lists.length;
  if (!isPaired || !lists.every((list) => Array.isArray(list)))
    throw new InvalidText({ key: 'input.callLists', line: second.line });
  if (names[0] !== className)
    throw new InvalidText({
      key: 'input.firstCall',
      params: { name: className },
      line: first.line,
    });

  const [constructed, ...others] = lists;
  const parameters = input.fields.slice(0, -1).map(({ name }) => name);
  if (constructed.length !== parameters.length) {
    const params = { place: className, expected: parameters.length, names: parameters.join(', ') };
    throw new InvalidText({ key: 'input.callArguments', params, line: second.line });
  }
  const calls = others.map((list, index): Literal => [names[index + 1], ...list]);
  const validator = new Validator(input);
  const values = [...constructed, calls].map((literal, index) =>
    validator.check(input.fields[index], literal),
  );
  validator.finish();
  return values;
}

export function formatCalls(values: Value[], className: string): string {
  const { constructed, calls } = splitCalls(values);
  return formatArguments([
    [className, ...calls.map(([name]) => name)],
    [constructed, ...calls.map(([, ...list]) => list)],
  ]);
}
