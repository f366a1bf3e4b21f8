// How much a structure has room for, once the numbers that it follows are known.
import { remembered } from '../input/parts';
import type { Scope } from '../input/scope';
import { countIn, fitSize, spanOf } from '../input/span';
import type {
  Arrangement,
  CharStructure,
  Graph,
  SequenceStructure,
  StringStructure,
  Structure,
  TreeStructure,
  TupleStructure,
} from '../input/structure';
import type { SizeRange } from '../spec';

export type Sized = StringStructure | SequenceStructure | TreeStructure;

const SMALL_LETTERS = 'abcdefghijklmnopqrstuvwxyz';
const PRINTABLE = Array.from({ length: 94 }, (_, index) => String.fromCharCode(33 + index));
const ASCII_CHARACTERS = 127;
/** More than any array is long, so counting can stop there. */
const PLENTY = 2 ** 54;
/** Among so many lengths, two letters already give plenty of strings. */
const MANY_LENGTHS = 1000;

/** Plainest first. With no alphabet, these are only the ones that are put in unasked. */
export const lettersOf = remembered((text: CharStructure | StringStructure): string[] => {
  const { alphabet, spacing } = text;
  if (alphabet === undefined) return [...new Set([...SMALL_LETTERS, ...PRINTABLE])];
  // A line has no space at its ends, which is where an order would put it.
  const hasSpaces = spacing === 'line' && text.kind === 'string' && !text.order;
  const usable = spacing === 'any' ? /[^\0]/ : hasSpaces ? /[^\0\n\r]/ : /[^\0\s]/;
  return [...new Set(alphabet)].filter((letter) => usable.test(letter));
});

export function countLetters(text: CharStructure | StringStructure): number {
  if (text.alphabet === undefined) return text.kind === 'char' ? ASCII_CHARACTERS : Infinity;
  const letters = lettersOf(text);
  return text.spacing === 'any' || letters.some((letter) => /\S/.test(letter)) ? letters.length : 0;
}

/** Empty if the length follows a number that is too small for it. */
export function lengthsOf(structure: Sized, scope: Scope): SizeRange {
  const { size = { min: 0, max: Infinity } } = structure;
  const least = structure.kind === 'string' && structure.spacing !== 'any' ? 1 : 0;
  const known = size.equals && scope.lengthOf(size);
  if (known !== undefined) return { min: Math.max(least, known), max: known };
  return { min: Math.max(least, size.min), max: size.max, powerOfTwo: size.powerOfTwo };
}

function productOf(count: number, factorAt: (index: number) => number): number {
  let product = 1;
  for (let index = 0; index < count && product < PLENTY; index++) product *= factorAt(index);
  return Math.round(product);
}

/** The sequences of one length over some kinds of element. */
function countSequences(kinds: number, length: number, { order, distinct }: Arrangement): number {
  if (!order) return distinct ? productOf(length, (index) => kinds - index) : kinds ** length;
  const pool = distinct ? kinds : kinds + length - 1;
  return productOf(Math.min(length, pool - length), (index) => (pool - index) / (index + 1));
}

function countSized(structure: Sized, scope: Scope): number {
  const kinds = countElements(structure, scope);
  const lengths = lengthsOf(structure, scope);
  const [min, longest] = [fitSize(lengths, 0), Math.min(lengths.max, longestOf(structure, kinds))];
  if (longest < min) return 0;
  if (longest === 0) return 1;
  if (structure.kind === 'tree') return Infinity;
  if (kinds >= PLENTY) return Infinity;
  if (!lengths.powerOfTwo && longest - min > MANY_LENGTHS)
    return kinds > 1 ? Infinity : longest - min + 1;
  let count = 0;
  for (
    let length = min;
    length <= longest && count < PLENTY;
    length += lengths.powerOfTwo ? length : 1
  )
    count += countSequences(kinds, length, structure);
  return count;
}

/** How many different values it can have. Where fields depend on each other, this may be too many. */
export function countValues(structure: Structure, scope: Scope): number {
  switch (structure.kind) {
    case 'int':
    case 'long':
    case 'float':
      return countIn(spanOf(structure, scope));
    case 'bool':
      return 2;
    case 'char':
      return countLetters(structure);
    case 'string':
    case 'array':
    case 'list':
    case 'tree':
      return countSized(structure, scope);
    case 'tuple': {
      const counts = structure.fields.map((field) => countValues(field.structure, scope));
      return counts.includes(0) ? 0 : counts.reduce((product, count) => product * count, 1);
    }
    case 'choice':
      return structure.options.reduce((sum, { tuple }) => sum + countValues(tuple, scope), 0);
  }
}

/** How many different values one of its elements can have. A sentinel is none of them. */
export function countElements(structure: Sized, scope: Scope): number {
  if (structure.kind === 'string') return countLetters(structure);
  const { item } = structure;
  const count = countValues(item, scope);
  if (structure.kind === 'tree' || structure.ending.by !== 'sentinel') return count;
  const { line } = structure.ending;
  if (item.kind !== 'int' || line !== `${Number.parseInt(line)}`) return count;
  const span = spanOf(item, scope);
  const isInside = Number(line) >= span.min && Number(line) <= span.max && !span.powerOfTwo;
  return count - Number(isInside);
}

export function isDistinct(structure: Sized): boolean {
  return Boolean(structure.distinct) || (structure.kind === 'tree' && structure.isSearchTree);
}

/** The greatest length that so many kinds of element can fill. */
export function longestOf(structure: Sized, kinds: number): number {
  return isDistinct(structure) || kinds === 0 ? kinds : Infinity;
}

/** How many edges a graph on so many nodes can have. */
export function edgeCountsOf(edges: SequenceStructure, nodes: number): SizeRange {
  const { directed, simple, connected, acyclic } = edges.graph as Graph;
  const row = edges.item as TupleStructure;
  if (nodes <= 0) return { min: 0, max: 0 };
  const min = connected ? nodes - 1 : 0;
  if (acyclic && !directed) return { min, max: nodes - 1 };
  const loops = simple || acyclic || row.distinct ? 0 : nodes;
  const isOneWay = acyclic || row.order || (simple && !directed);
  const pairs = loops + (nodes * (nodes - 1)) / (isOneWay ? 2 : 1);
  const canRepeat = !simple && !(edges.distinct && row.fields.length === 2);
  return { min, max: canRepeat && pairs > 0 ? Infinity : pairs };
}
