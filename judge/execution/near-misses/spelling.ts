// The right words and numbers, written in another way.
import type { NoteKey } from '../../contract/note';
import { isWithinTolerance } from '../../contract/tolerance';
import { laidOutAs, quoted, type Repair, type Texts } from './repair';

const WORD = /\p{L}+/gu;
const NUMBER = /-?\d+(?:\.\d+)?(?:e[-+]?\d{1,3})?/gi;
const GROUPED_NUMBER = /-?\d{1,3}(?:,\d{3})+(?:\.\d+)?|-?\d+(?:\.\d+)?/g;
const BITS = /^[01\s]*$/;
/** `toFixed` takes no more. */
const MOST_DECIMALS = 100;

type IsAlike = (found: string, wanted: string) => boolean;

/** Spells each piece as the expected one in its place, where the two are alike. */
function* respelled(
  key: NoteKey,
  { actual, expected }: Texts,
  pattern: RegExp,
  isAlike: IsAlike,
): Generator<Repair> {
  const [given, wanted] = [actual, expected].map((text) => [...(text.match(pattern) ?? [])]);
  if (given.length !== wanted.length) return;
  const pieces = given.map((piece, at) => (isAlike(piece, wanted[at]) ? wanted[at] : piece));
  const first = pieces.findIndex((piece, at) => piece !== given[at]);
  if (first < 0) return;
  const params = { found: quoted(given[first]), expected: quoted(wanted[first]) };
  yield { text: laidOutAs(actual, pattern, pieces), note: { key, params } };
}

export function inExpectedCase(texts: Texts): Generator<Repair> {
  const inputWords = new Set(texts.input.toLowerCase().match(WORD));
  // To change the case of the input's own words may well be the task.
  const isAlike: IsAlike = (found, wanted) =>
    found.toLowerCase() === wanted.toLowerCase() && !inputWords.has(wanted.toLowerCase());
  return respelled('nearMiss.letterCase', texts, WORD, isAlike);
}

/** A number as its digits, and the power of ten of the last. */
function partsOf(number: string): { digits: string; exponent: number } {
  const [mantissa, exponent = '0'] = number.replaceAll(',', '').split(/e/i);
  const [whole, fraction = ''] = mantissa.split('.');
  return { digits: whole + fraction, exponent: Number(exponent) - fraction.length };
}

/** Exact, since doubles would make two long integers one. */
function areEqual(one: string, other: string): boolean {
  const [first, second] = [partsOf(one), partsOf(other)];
  const finest = Math.min(first.exponent, second.exponent);
  const scaled = ({ digits, exponent }: typeof first) =>
    BigInt(digits) * 10n ** BigInt(exponent - finest);
  return scaled(first) === scaled(second);
}

function decimalsOf(number: string): number {
  return -partsOf(number).exponent;
}

/** 2.5 is no way to write 2 or 3: that is a fault of division. */
function roundsTo(found: string, wanted: string): boolean {
  const decimals = decimalsOf(wanted);
  if (decimals < 1 || decimals > MOST_DECIMALS || decimalsOf(found) <= decimals) return false;
  return Number(found).toFixed(decimals) === wanted;
}

/** 2.0 and 2.5 are near to much by chance, so it takes two decimals, and not both zero. */
function isRoundedFrom(found: string, wanted: string): boolean {
  const decimals = decimalsOf(found);
  if (!/\.(?=\d\d)0*[1-9]/.test(found) || decimals >= decimalsOf(wanted)) return false;
  return isWithinTolerance(found, wanted, { absolute: Number(`5e${-decimals - 1}`) });
}

export function* inExpectedNumberFormat(texts: Texts): Generator<Repair> {
  // Rows of 0 and 1 are no numbers, and a zero more is another answer.
  if (BITS.test(texts.actual) && BITS.test(texts.expected)) return;
  for (const pattern of [NUMBER, GROUPED_NUMBER])
    yield* respelled('nearMiss.numberFormat', texts, pattern, areEqual);
  const isPaddedWithSpaces: IsAlike = (found, wanted) => found.replaceAll(' ', '0') === wanted;
  yield* respelled('nearMiss.numberFormat', texts, / {0,9}\d+/g, isPaddedWithSpaces);
  const orEqual =
    (isAlike: IsAlike): IsAlike =>
    (found, wanted) =>
      areEqual(found, wanted) || isAlike(found, wanted);
  yield* respelled('nearMiss.manyDecimals', texts, NUMBER, orEqual(roundsTo));
  yield* respelled('nearMiss.fewDigits', texts, NUMBER, orEqual(isRoundedFrom));
}
