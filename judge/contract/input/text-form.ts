import { InvalidText } from '../note';
import type { Rules } from '../spec';
import type { Value } from '../value';
import { formatArguments, parseArguments } from './arguments';
import { hasInputSpec } from './has-input-spec';
import { formatStdin, parseStdin } from './stdin';

/** LF and a final newline, with no byte-order mark. Inner spacing stays. */
export function normaliseLines(typed: string): string {
  const text = typed.replace(/^\ufeff/, '').replace(/\r\n?/g, '\n');
  return text === '' || text.endsWith('\n') ? text : `${text}\n`;
}

/**
 * Reads an input as a person typed it. Throws `InvalidText` with the first rule that it breaks. With
 * no input spec, the one value is the text.
 */
export function parseInput(typed: string, { call, input }: Rules): Value[] {
  if (typed.includes('\0')) throw new InvalidText({ key: 'input.binary' });
  if (!hasInputSpec({ input })) return [normaliseLines(typed)];
  const text = typed.replace(/\r\n?/g, '\n');
  if (text.trim() === '') throw new InvalidText({ key: 'input.empty' });
  return call.mode === 'stdin' ? parseStdin(text, input) : parseArguments(text, input);
}

/** The one form in which an input is stored and shown. */
export function formatInput(values: Value[], { call, input }: Rules): string {
  if (!hasInputSpec({ input })) return String(values[0]);
  return call.mode === 'stdin' ? formatStdin(values, input) : formatArguments(values);
}
