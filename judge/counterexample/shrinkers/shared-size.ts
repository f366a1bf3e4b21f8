// Drops places of a named size from everything that follows it: elements, rows, columns, and a graph's
// nodes with their edges.
import type { LevelOrder } from '../../contract/binary-tree';
import type { Draft } from '../../contract/conform/draft';
import { lengthOf, namesIn, partsOf, sizeIn, structureAt } from '../../contract/input/parts';
import { isNumber, type Structure, type TupleStructure } from '../../contract/input/structure';
import type { Value } from '../../contract/value';
import { listOf } from '../lists';
import type { Kept } from './cuts';
import { keepNodes } from './tree-steps';

export interface SharedCut {
  name: string;
  length: number;
  /** One choice for the rows, and one for the columns if they have that size too. */
  kept: [Kept, Kept];
  /** Numbers that the size bounds are taken for places, and move with them. A graph's always are. */
  renumbers: boolean;
}

export function keepElements(value: Value, structure: Structure, kept: Kept): Draft[] {
  if (structure.kind === 'tree') return keepNodes(value as LevelOrder, kept);
  const items = typeof value === 'string' ? [...value] : (value as Value[]);
  return kept.map((index) => items[index]);
}

export function isSquare(structure: Structure, name: string, depth = 0): boolean {
  const inner = depth + Number(sizeIn(structure)?.equals?.name === name);
  return inner > 1 || partsOf(structure).some((part) => isSquare(part, name, inner));
}

function countBelow(kept: Kept, place: number): number {
  let [low, high] = [0, kept.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (kept[middle] < place) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The last of the size's places is the greatest value that the number can have. */
function placeOf(number: Draft, structure: Structure): number {
  return Number(number) - (isNumber(structure) ? (structure.atMost?.offset ?? 0) : 0) - 1;
}

function renumbered(
  number: Draft,
  structure: Structure,
  { kept: [kept], length }: SharedCut,
): number {
  const place = Math.max(0, Math.min(length, placeOf(number, structure)));
  return Number(number) - (place - countBelow(kept, place));
}

function keepEdges(edges: Value[][], row: TupleStructure, cut: SharedCut): Draft[] {
  const {
    kept: [kept],
    length,
  } = cut;
  const node = row.fields[0].structure;
  const isKept = (end: Value) => {
    const place = placeOf(end, node);
    return place < 0 || place >= length || kept[countBelow(kept, place)] === place;
  };
  return edges
    .filter(([from, to]) => isKept(from) && isKept(to))
    .map(([from, to, ...rest]) => [
      renumbered(from, node, cut),
      renumbered(to, node, cut),
      ...rest,
    ]);
}

function cutPart(
  value: Draft,
  structure: Structure | undefined,
  cut: SharedCut,
  depth: number,
): Draft {
  const { name, length, kept, renumbers } = cut;
  if (value === null || value === undefined || !structure || !namesIn(structure).has(name))
    return value;
  if (isNumber(structure)) {
    const isPlace = renumbers && structure.kind === 'int' && structure.atMost?.name === name;
    return isPlace ? renumbered(value, structure, cut) : value;
  }
  const equals = sizeIn(structure)?.equals;
  const offset = equals?.name === name ? equals.offset : undefined;
  if ('graph' in structure && structure.graph?.nodes.equals?.name === name) {
    const edges = keepEdges(value as Value[][], structure.item as TupleStructure, cut);
    return offset === undefined ? edges : listOf(kept[0].length + offset, (index) => edges[index]);
  }
  let parts = value as Draft[];
  if (offset !== undefined) {
    // The last element goes with the last place, as in the parents of all nodes but the root.
    const own = kept[Math.min(depth, 1)];
    const first = listOf(offset, (index) => index);
    const shifted = offset === 0 ? own : [...first, ...own.map((place) => place + offset)];
    const count = Math.max(0, lengthOf(value as Value[], structure) - length + own.length);
    parts = keepElements(value as Value, structure, shifted.slice(shifted.length - count));
  }
  if (structure.kind === 'string' || !partsOf(structure).some((part) => namesIn(part).has(name)))
    return parts;
  const inner = depth + Number(offset !== undefined);
  return parts.map((part, index) =>
    cutPart(part, structureAt(structure, parts, index), cut, inner),
  );
}

export function cutShared(values: Value[], tuple: TupleStructure, cut: SharedCut): Draft[] {
  return tuple.fields.map(({ name, structure }, index) =>
    name === cut.name ? cut.kept[0].length : cutPart(values[index], structure, cut, 0),
  );
}
