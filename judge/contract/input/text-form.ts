import { InvalidText } from '../note';
import type { Rules } from '../spec';
import type { Value } from '../value';
import { formatArguments, parseArguments } from './arguments';
import { formatStdin, parseStdin } from './stdin';

/** Reads an input as a person typed it. Throws `InvalidText` with the first rule that it breaks. */
export function parseInput(typed: string, { call, input }: Rules): Value[] {
  const text = typed.replace(/\r\n?/g, '\n');
  if (text.trim() === '') throw new InvalidText({ key: 'input.empty' });
  if (text.includes('\0')) throw new InvalidText({ key: 'input.binary' });
  return call.mode === 'stdin' ? parseStdin(text, input) : parseArguments(text, input);
}

/** The one form in which an input is stored and shown. */
export function formatInput(values: Value[], { call, input }: Rules): string {
  return call.mode === 'stdin' ? formatStdin(values, input) : formatArguments(values);
}
