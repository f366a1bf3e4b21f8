// The type and the bounds that words in the same place suggest. They are round, and hold for every word.
import type { Column, SizeRange } from '@/judge/contract/spec';
import type { ScalarKind } from '@/judge/contract/value-type';
import { LETTERS } from '../../draft';
import { isNumeric } from './search';

export type Cells = Omit<Column, 'name'> & { type: ScalarKind };

const LEAST_BOUND = 100;
const CLASSES = [LETTERS, LETTERS.toUpperCase(), '0123456789'];
/** So few characters, each seen so often on average, are all that there are. */
const SMALL_ALPHABET = { size: 6, sightings: 3 };

function greatestOf(numbers: number[]): number {
  return numbers.reduce((greatest, number) => Math.max(greatest, number), 0);
}

function roundAbove(numbers: number[], least = LEAST_BOUND): number {
  return Math.max(least, Number(`1e${Math.ceil(Math.log10(greatestOf(numbers) || 1))}`));
}

export function rangeOf(lengths: number[], least?: number): SizeRange {
  return { min: Number(!lengths.includes(0)), max: roundAbove(lengths, least) };
}

function alphabetOf(words: string[]): string {
  const characters = [...words.join('')];
  const seen = [...new Set(characters)].sort();
  const { size, sightings } = SMALL_ALPHABET;
  if (seen.length <= size && characters.length >= seen.length * sightings) return seen.join('');
  const widened = seen.map((one) => CLASSES.find((each) => each.includes(one)) ?? one);
  return [...new Set(widened)].join('');
}

export function textCellsOf(words: string[]): Cells {
  const lengths = words.map((word) => [...word].length);
  return { type: 'string', length: rangeOf(lengths, 10), alphabet: alphabetOf(words) };
}

export function cellsOf(words: string[]): Cells {
  // Digits with a zero before them, or too many for 64 bits, are text.
  if (!words.every((word) => isNumeric(word) && !/^-?(?:0\d|(?!10{18}$)\d{19})/.test(word))) {
    const areCharacters = words.every((word) => /^[!-~]$/.test(word));
    return areCharacters ? { type: 'char', alphabet: alphabetOf(words) } : textCellsOf(words);
  }
  const numbers = words.map(Number);
  const max = roundAbove(numbers.map(Math.abs));
  const min = numbers.some((each) => each < 0) ? -max : Number(numbers.every((each) => each >= 1));
  if (words.some((word) => word.includes('.')))
    return { type: 'float', min: Math.min(min, 0), max };
  return { type: max > 1e9 ? 'long' : 'int', min, max };
}
