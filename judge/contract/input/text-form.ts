import { InvalidText } from '../note';
import type { InputRules } from '../spec';
import type { Value } from '../value';
import { formatArguments, parseArguments } from './arguments';
import { formatCalls, parseCalls } from './calls';
import { hasInputSpec } from './has-input-spec';
import { parseStdin } from './stdin-reader';
import { formatStdin } from './stdin-writer';
import { structureOf } from './structure-of';

/** LF and a final newline, with no byte-order mark. Inner spacing stays. */
export function normaliseLines(typed: string): string {
  const text = typed.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n');
  return text === '' || text.endsWith('\n') ? text : `${text}\n`;
}

/**
 * Reads an input as a person typed it. Throws `InvalidText` with the first rule that it breaks. With
 * no input spec, the one value is the text.
 */
export function parseInput(typed: string, rules: InputRules): Value[] {
  if (typed.includes('\0')) throw new InvalidText({ key: 'input.binary' });
  if (!hasInputSpec(rules)) return [normaliseLines(typed)];
  const text = typed.replace(/\r\n?/g, '\n');
  const { call } = rules;
  const input = structureOf(rules);
  const [{ structure: first }] = input.fields;
  const mayBeEmpty = 'ending' in first && first.ending.by === 'end' && first.size.min === 0;
  if (text.trim() === '' && !mayBeEmpty) throw new InvalidText({ key: 'input.empty' });
  if (call.mode === 'class') return parseCalls(text, input, call.name);
  return call.mode === 'stdin' ? parseStdin(text, input) : parseArguments(text, input);
}

/** The one form in which an input is stored and shown. */
export function formatInput(values: Value[], rules: InputRules): string {
  if (!hasInputSpec(rules)) return values[0] as string;
  const { call } = rules;
  if (call.mode === 'class') return formatCalls(values, call.name);
  return call.mode === 'stdin' ? formatStdin(values, structureOf(rules)) : formatArguments(values);
}
