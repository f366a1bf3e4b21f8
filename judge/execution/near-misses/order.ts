// The right items in another order, where the order is not what the problem is about.
import { parseLiteral } from '../../contract/literal-reader';
import { formatValue, type Value } from '../../contract/value';
import { areSame, linesOf, type Repair, type Texts, wordsOf } from './repair';

/** Fewer, or repeated ones, often change places by chance. */
const FEWEST_ITEMS = 3;
const VALUE_CHARACTER = /[^\s,[\]"]/g;

/** As in sorting, rotating or reversing: there a wrong order is the whole fault. */
function rearrangesInput({ input, expected }: Texts): boolean {
  const lacking = new Map<string, number>();
  for (const character of expected.replaceAll('null', '').match(VALUE_CHARACTER) ?? [])
    lacking.set(character, (lacking.get(character) ?? 0) + 1);
  for (const character of input.split(''))
    lacking.set(character, (lacking.get(character) ?? 0) - 1);
  return [...lacking.values()].every((count) => count <= 0);
}

/** As ranks or an order of visits are: every answer has these same numbers. */
function isPermutation(text: string): boolean {
  const numbers = text.match(/[^\s,[\]"]+/g)?.map(Number) ?? [];
  return numbers.sort((one, other) => one - other).every((each, at) => each === numbers[0] + at);
}

function areReordered(items: string[], wanted: string[]): boolean {
  if (wanted.length < FEWEST_ITEMS || new Set(wanted).size < wanted.length) return false;
  return !areSame(items, wanted) && areSame(items.toSorted(), wanted.toSorted());
}

function* reordered(texts: Texts, isReordered: boolean): Generator<Repair> {
  const isDrawing = !/[\p{L}\d]/u.test(texts.expected);
  if (isReordered && !isDrawing && !rearrangesInput(texts) && !isPermutation(texts.expected))
    yield { text: texts.expected, note: { key: 'nearMiss.order' } };
}

export function inExpectedOrder(texts: Texts): Generator<Repair> {
  const [lines, wanted] = [texts.actual, texts.expected].map((text) => linesOf(text.trimEnd()));
  const itemsOf = (all: string[]) =>
    wanted.length === 1 && all.length === 1 ? wordsOf(all[0]) : all.map((line) => line.trimEnd());
  return reordered(texts, areReordered(itemsOf(lines), itemsOf(wanted)));
}

/** `actual` is the answer as a value of its type. */
export function* inExpectedElementOrder(texts: Texts, actual: Value): Generator<Repair> {
  const expected = parseLiteral(texts.expected) as Value;
  if (!Array.isArray(actual) || !Array.isArray(expected)) return;
  yield* reordered(texts, areReordered(actual.map(formatValue), expected.map(formatValue)));
}
