import { excerpt } from '../excerpt';
import { parseLiteral } from '../literal-reader';
import { InvalidText } from '../note';
import { type Parameter, parametersOf } from '../parameter';
import type { InputSpec } from '../spec';
import type { Literal, Value } from '../value';
import { depthOf, scalarOf } from '../value-type';
import { Validator } from './validator';

interface Line {
  number: number;
  tokens: string[];
}

/** The lines that hold anything, handed out one at a time. */
class Lines {
  private readonly lines: Line[];
  private next = 0;

  constructor(text: string) {
    this.lines = text
      .replace(/[\u200b-\u200d\u2060]/g, '')
      .split('\n')
      .map((line, index) => ({ number: index + 1, tokens: line.match(/\S+/g) ?? [] }))
      .filter(({ tokens }) => tokens.length > 0);
  }

  /** Up to `count` lines. */
  take(count: number): Line[] {
    const taken = this.lines.slice(this.next, this.next + count);
    this.next += taken.length;
    return taken;
  }
}

/** How a parameter lies on stdin: a list of strings and a matrix take a line for each row. */
export function hasLinePerRow({ type }: Parameter): boolean {
  return type.kind === 'array' && (type.item.kind === 'array' || type.item.kind === 'string');
}

/** The parameters in groups, each of which starts a new line. */
export function groupByLine(parameters: Parameter[]): Parameter[][] {
  const groups: Parameter[][] = [];
  for (const parameter of parameters) {
    if (parameter.sameLine) groups.at(-1)?.push(parameter);
    else groups.push([parameter]);
  }
  return groups;
}

function readToken(token: string): Literal {
  const literal = parseLiteral(token);
  return literal === null || Array.isArray(literal) ? { foreign: excerpt(token, 20) } : literal;
}

function toLiteral(token: string, { type }: Parameter): Literal {
  switch (scalarOf(type)) {
    case 'string':
      return token;
    case 'bool':
      return token === '0' || token === '1' ? token === '1' : readToken(token);
    case 'int':
    case 'long':
    case 'float':
      return readToken(token);
  }
}

function refuseSurplus(line: Line | undefined, expectedTokens: number): void {
  if (!line || line.tokens.length <= expectedTokens) return;
  const found = excerpt(line.tokens[expectedTokens], 20);
  throw new InvalidText({ key: 'input.surplus', params: { found }, line: line.number });
}

function readScalars(group: Parameter[], lines: Lines, validator: Validator): Value[] {
  const line = lines.take(1).at(0);
  const values = group.map((parameter, index) => {
    if (line?.tokens[index] === undefined) {
      const params = { name: parameter.name };
      throw new InvalidText({ key: 'input.missing', params, line: line?.number });
    }
    return validator.check(parameter, toLiteral(line.tokens[index], parameter), () => line.number);
  });
  refuseSurplus(line, group.length);
  return values;
}

function readArray(parameter: Parameter, lines: Lines, validator: Validator): Value {
  const [rowCount, columnCount] = parameter.size.map((extent) => validator.sizeOf(extent) ?? 0);
  if (rowCount === 0 || columnCount === 0) return Array.from({ length: rowCount }, () => []);

  const taken = lines.take(hasLinePerRow(parameter) ? rowCount : 1);
  if (taken.length === 0) {
    throw new InvalidText({ key: 'input.missing', params: { name: parameter.name } });
  }
  const hasOneWordRows = hasLinePerRow(parameter) && depthOf(parameter.type) === 1;
  if (hasOneWordRows) for (const line of taken) refuseSurplus(line, 1);
  const rows = taken.map(({ tokens }) => tokens.map((token) => toLiteral(token, parameter)));
  const literal = parameter.size.length === 2 ? rows : rows.flat();
  return validator.check(parameter, literal, (row) => (taken[row] ?? taken[0]).number);
}

export function parseStdin(text: string, spec: InputSpec): Value[] {
  const lines = new Lines(text);
  const validator = new Validator(spec);
  const values = groupByLine(parametersOf(spec)).flatMap((group) =>
    group[0].size.length === 0
      ? readScalars(group, lines, validator)
      : [readArray(group[0], lines, validator)],
  );
  refuseSurplus(lines.take(1).at(0), 0);
  return values;
}

function formatTokens(value: Value): string {
  if (Array.isArray(value)) return value.map(formatTokens).join(' ');
  return String(typeof value === 'boolean' ? Number(value) : value);
}

/** Canonical stdin: LF, single spaces, no spaces at line ends, one final newline. */
export function formatStdin(values: Value[], spec: InputSpec): string {
  const parameters = parametersOf(spec);
  const lines = groupByLine(parameters).flatMap((group) => {
    const groupValues = group.map((parameter) => values[parameters.indexOf(parameter)]);
    return hasLinePerRow(group[0]) ? (groupValues[0] as Value[]) : [groupValues];
  });
  return lines.map((line) => `${formatTokens(line)}\n`).join('');
}
