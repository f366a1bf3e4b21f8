import { LiteralReader } from '../literal-reader';
import { InvalidText } from '../note';
import { formatValue, type Literal, type Value } from '../value';
import type { TupleStructure } from './structure';
import { Validator } from './validator';

const ASSIGNMENT = /(?:(?:let|const|var)\s+)?([A-Za-z_]\w*)\s*=/y;
const SEPARATOR = /[,;]/y;

interface TypedArgument {
  name: string | undefined;
  line: number;
  literal: Literal;
}

/** One JSON value for each name: in order, or named as in `n = 3`. */
export function readNamedValues(text: string, names: string[]): TypedArgument[] {
  const reader = new LiteralReader(text);
  const typed: TypedArgument[] = [];
  // One too many is enough to refuse the input.
  while (!reader.atEnd() && typed.length <= names.length) {
    const { line } = reader;
    typed.push({ line, name: reader.take(ASSIGNMENT)?.[1], literal: reader.read() });
    reader.take(SEPARATOR);
  }
  if (typed.length !== names.length) {
    throw new InvalidText({
      key: 'input.argumentCount',
      params: { expected: names.length, names: names.join(', ') },
      line: typed[names.length]?.line,
    });
  }
  return names.map((expected, index) => {
    const argument = typed.find(({ name }) => name === expected) ?? typed[index];
    if (argument.name && argument.name !== expected && names.includes(argument.name)) {
      const params = { expected, found: argument.name };
      throw new InvalidText({ key: 'input.argumentName', params, line: argument.line });
    }
    return argument;
  });
}

export function parseArguments(text: string, input: TupleStructure): Value[] {
  const { fields } = input;
  const validator = new Validator(input);
  const values = readNamedValues(
    text,
    fields.map(({ name }) => name),
  ).map(({ literal, line }, index) => validator.check(fields[index], literal, () => line));
  validator.finish();
  return values;
}

export function formatArguments(values: Value[]): string {
  return values.map(formatValue).join('\n');
}
