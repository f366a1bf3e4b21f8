import { LiteralReader } from '../literal-reader';
import { InvalidText } from '../note';
import { parametersOf } from '../parameter';
import type { InputSpec } from '../spec';
import { formatValue, type Literal, type Value } from '../value';
import { Validator } from './validator';

const ASSIGNMENT = /(?:(?:let|const|var)\s+)?([A-Za-z_]\w*)\s*=/y;
const SEPARATOR = /[,;]/y;

interface TypedArgument {
  name: string | undefined;
  line: number;
  literal: Literal;
}

function readTypedArguments(text: string, expected: number): TypedArgument[] {
  const reader = new LiteralReader(text);
  const typed: TypedArgument[] = [];
  // One too many is enough to refuse the input.
  while (!reader.atEnd() && typed.length <= expected) {
    const { line } = reader;
    typed.push({ line, name: reader.take(ASSIGNMENT)?.[1], literal: reader.read() });
    reader.take(SEPARATOR);
  }
  return typed;
}

/** Reads a function's arguments: JSON values in order, or named as in `n = 3`. */
export function parseArguments(text: string, spec: InputSpec): Value[] {
  const parameters = parametersOf(spec);
  const names = parameters.map(({ name }) => name);
  const typed = readTypedArguments(text, names.length);
  if (typed.length !== names.length) {
    throw new InvalidText({
      key: 'input.argumentCount',
      params: { expected: names.length, names: names.join(', ') },
      line: typed[names.length]?.line,
    });
  }

  const validator = new Validator(spec);
  return parameters.map((parameter, index) => {
    const argument = typed.find(({ name }) => name === parameter.name) ?? typed[index];
    if (argument.name && argument.name !== parameter.name && names.includes(argument.name)) {
      const params = { expected: parameter.name, found: argument.name };
      throw new InvalidText({ key: 'input.argumentName', params, line: argument.line });
    }
    return validator.check(parameter, argument.literal, () => argument.line);
  });
}

export function formatArguments(values: Value[]): string {
  return values.map(formatValue).join('\n');
}
