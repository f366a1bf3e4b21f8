import type { Value } from '../value';
import { groupByLine, type Structure, type TupleStructure } from './structure';

function formatTokens(value: Value): string {
  if (Array.isArray(value)) return value.map(formatTokens).join(' ');
  return String(typeof value === 'boolean' ? Number(value) : value);
}

/** The lines that a value takes on stdin. */
export function linesOf(value: Value, structure: Structure): string[] {
  const items = value as Value[];
  if (structure.kind === 'tuple') {
    let next = 0;
    return groupByLine(structure.fields).flatMap((group) => {
      const own = items.slice(next, (next += group.length));
      return group.length === 1 ? linesOf(own[0], group[0].structure) : [formatTokens(own)];
    });
  }
  if (structure.kind !== 'array') return [formatTokens(value)];
  const { item, isOneLine, ending } = structure;
  const count = ending.by === 'stated' ? [`${items.length}`] : [];
  if (isOneLine) return [formatTokens([...count, ...items])];
  const sentinel = ending.by === 'sentinel' ? [ending.line] : [];
  return [...count, ...items.flatMap((each) => linesOf(each, item)), ...sentinel];
}

/** Canonical stdin: LF, single spaces, no spaces at line ends, one final newline. */
export function formatStdin(values: Value[], input: TupleStructure): string {
  return linesOf(values, input)
    .map((line) => `${line}\n`)
    .join('');
}
