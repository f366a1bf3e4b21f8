// Numbers and alphabets as a statement would write them. Code stands between backticks.
import { formatReference, type Reference } from '@/judge/contract/reference';

const SUPERSCRIPTS = '⁰¹²³⁴⁵⁶⁷⁸⁹';
const LEAST_POWER_OF_TEN = 4;
const LEAST_POWER_OF_TWO = 20;
const LEAST_RUN = 4;

export function code(text: string): string {
  return `\`${text}\``;
}

function power(base: number, exponent: number): string {
  return `${base}${`${exponent}`.replace(/\d/g, (digit) => SUPERSCRIPTS[Number(digit)])}`;
}

function exponentOfTwo(integer: bigint): number | undefined {
  const exponent = /^1(0*)$/.exec(integer.toString(2))?.[1].length ?? 0;
  return exponent >= LEAST_POWER_OF_TWO ? exponent : undefined;
}

/** Such as 1,000, 2 × 10⁵ or 2³¹ − 1. */
export function writeNumber(number: number | bigint): string {
  const sign = number < 0 ? '−' : '';
  const magnitude = number < 0 ? -number : number;
  const plain = sign + magnitude.toLocaleString('en', { maximumSignificantDigits: 21 });
  if (typeof magnitude === 'number' && !Number.isInteger(magnitude)) return plain;
  // The digits of a large float are those that were written, not those of its nearest double.
  const [, lead, zeros] = /^(\d)(0*)$/.exec(plain.replace(/\D/g, '')) ?? [];
  if (lead && zeros.length >= LEAST_POWER_OF_TEN)
    return `${sign}${lead === '1' ? '' : `${lead} × `}${power(10, zeros.length)}`;
  const [exact, above] = [0n, 1n].map((more) => exponentOfTwo(BigInt(magnitude) + more));
  if (exact) return sign + power(2, exact);
  return above && !sign ? `${power(2, above)} − 1` : plain;
}

export function writeReference(reference: Reference): string {
  return code(formatReference(reference));
}

function between(first: string, last: string): string[] {
  const [from, to] = [first, last].map((letter) => letter.charCodeAt(0));
  return Array.from({ length: to - from + 1 }, (_, index) => String.fromCharCode(from + index));
}

/** The largest first. */
const NAMED_LETTERS = {
  printable: between(' ', '~'),
  lowercase: between('a', 'z'),
  uppercase: between('A', 'Z'),
  digits: between('0', '9'),
  space: [' '],
  backtick: ['`'],
};

export type LetterGroup = { name: keyof typeof NAMED_LETTERS } | { first: string; last: string };

/** The groups that have a name, and then runs such as a to f, and single characters. */
export function groupLetters(alphabet: string): LetterGroup[] {
  const left = new Set(alphabet);
  const named: LetterGroup[] = [];
  for (const [name, letters] of Object.entries(NAMED_LETTERS)) {
    if (!letters.every((letter) => left.has(letter))) continue;
    for (const letter of letters) left.delete(letter);
    named.push({ name: name as keyof typeof NAMED_LETTERS });
  }
  const runs: string[][] = [];
  for (const letter of left) {
    const run = runs.at(-1) ?? [];
    const previous = run.at(-1) ?? '';
    const follows = letter.codePointAt(0) === Number(previous.codePointAt(0)) + 1;
    if (follows && /^[\p{L}\p{N}]+$/u.test(previous + letter)) run.push(letter);
    else runs.push([letter]);
  }
  const others = runs.flatMap((run) =>
    run.length >= LEAST_RUN
      ? { first: run[0], last: run[run.length - 1] }
      : run.map((letter) => ({ first: letter, last: letter })),
  );
  return [...named, ...others];
}
