// The pieces of text that starter code has in most languages. Code is a list of lines until its end.
import type { NodeKind } from '../contract/value-type';
import { type Entry, nodeKindsOf } from './entry';
import type { Cell, Command, Level, Until } from './stdin/steps';

/** Each as the judge defines it. */
export type NodeDefinitions = Record<NodeKind, string>;

const FOUR_SPACES = '    ';

export function indent(lines: string[], spaces = FOUR_SPACES): string[] {
  return lines.map((line) => spaces + line);
}

export function block(heading: string, body: string[], spaces = FOUR_SPACES): string[] {
  return [`${heading} {`, ...indent(body, spaces), '}'];
}

/** With a blank line between each two that are not empty. */
export function paragraphs(...groups: string[][]): string[] {
  return groups
    .filter(({ length }) => length > 0)
    .flatMap((group, at) => (at ? ['', ...group] : group));
}

export function sourceOf(...groups: string[][]): string {
  return `${paragraphs(...groups).join('\n')}\n`;
}

export function blockComment(lines: string[]): string[] {
  return ['/**', ...lines.map((line) => ` * ${line}`.trimEnd()), ' */'];
}

/** Shows the node types that the entry has, if it has any. */
export function nodeComment(
  entry: Entry,
  definitions: NodeDefinitions,
  comment = blockComment,
): string[] {
  const shown = nodeKindsOf(entry).map((kind) => definitions[kind].split('\n'));
  return shown.length > 0 ? comment(['Already defined:', ...paragraphs(...shown)]) : [];
}

/** Programmers calls every function this, and has it stand alone. LeetCode makes it a method. */
export function isFreeStanding({ name }: Entry): boolean {
  return name === 'solution';
}

export function quote(text: string): string {
  return JSON.stringify(text);
}

// The rest is for the languages that write loops and branches as C does.

export function literalOf({ kind }: Cell, word: string): string {
  if (kind === 'char') return `'${word}'`;
  return kind === 'string' ? quote(word) : word;
}

function countingLoop({ count, index }: Level, declaration = 'int'): string {
  return `for (${declaration} ${index} = 0; ${index} < ${count}; ${index}++)`;
}

/** It expects the helpers `hasNext` and `skipLine`. */
export function loopHeading(until: Until, declaration?: string): string {
  switch (until.by) {
    case 'count':
      return countingLoop(until, declaration);
    case 'end':
      return 'while (hasNext())';
    case 'line':
      return `while (!skipLine(${quote(until.line)}))`;
    case 'stop':
      return 'while (true)';
  }
}

/** Loops over an array, with a statement for each of its cells. */
export function forEachCell(
  array: string,
  [level, ...inner]: Level[],
  statement: (cell: string) => string,
): string[] {
  const element = `${array}[${level.index}]`;
  if (inner.length === 0) return [`${countingLoop(level)} ${statement(element)}`];
  return [countingLoop(level), ...indent(forEachCell(element, inner, statement))];
}

/** Each branch reads its command's parameters, and leaves a line to write in. */
export function branches(
  options: Command[],
  conditionOf: (word: string) => string,
  read: (option: Command) => string[],
  spaces = FOUR_SPACES,
): string[] {
  const lines = options.flatMap((option, at) => [
    `${at === 0 ? '' : '} else '}if ${conditionOf(option.word)} {`,
    ...indent([...(option.variables.length > 0 ? read(option) : []), ''], spaces),
  ]);
  return [...lines, '}'];
}
