// Shrinking steps that keep an input's shape and make its values simpler.
import type { Numeric } from '../../contract/conform/span';
import { isNumber, type ScalarStructure } from '../../contract/input/structure';
import { plus } from '../../contract/reference';
import { compareValues, type Value } from '../../contract/value';
import { Cells } from '../cells';
import { type Cell, domainOf } from '../domain';
import { sumOf } from '../generators/relations';
import type { Space } from '../space';
import type { Step } from './step';

/** With more distinct values than this, replacing each of them everywhere is too long a way. */
const FEW_VALUES = 32;

/** The places of the cells that have each key. A number that states a size shrinks with that size. */
export function groupsOf(
  cells: Cells,
  { axisOf }: Space,
  keyOf: (structure: ScalarStructure) => string,
): number[][] {
  const groups = new Map<string, number[]>();
  const groupOf = new Map<ScalarStructure, number[]>();
  for (const structure of new Set(cells.structures)) {
    if (isNumber(structure) && axisOf.has(structure)) continue;
    const group = groups.get(keyOf(structure)) ?? [];
    groups.set(keyOf(structure), group);
    groupOf.set(structure, group);
  }
  cells.structures.forEach((structure, place) => groupOf.get(structure)?.push(place));
  return [...groups.values()];
}

export function familyOf({ kind }: ScalarStructure): string {
  if (kind === 'int' || kind === 'long') return 'integer';
  return kind === 'char' ? 'string' : kind;
}

/** Each of a few values is replaced everywhere, or changes places with a simpler one. */
export function* renamings(cells: Cells, places: number[], tried: number): Generator<Step> {
  const structures = new Map<Cell, ScalarStructure>();
  for (const place of places) {
    if (structures.set(cells.all[place], cells.structures[place]).size > FEW_VALUES) return;
  }
  for (const [value, structure] of structures) {
    for (const simpler of domainOf(structure).simplerThan(value).slice(0, tried)) {
      yield () => cells.changed(places, (cell) => (cell === value ? simpler : cell));
      if (!structures.has(simpler)) continue;
      // Many faults care only which cells are equal.
      const swapped = (cell: Cell) => (cell === value ? simpler : cell === simpler ? value : cell);
      yield () => cells.changed(places, swapped);
    }
  }
}

/** All integers change at once, and keep their ranks, their differences or their ratios. */
function* rescalings(cells: Cells, places: number[]): Generator<Step> {
  if (familyOf(cells.structures[places[0]]) !== 'integer') return;
  const distinct = [...new Set(places.map((place) => cells.all[place] as Numeric))];
  if (distinct.length < 2 || distinct.every((number) => number >= 0 && number <= 1)) return;
  distinct.sort(compareValues);
  const mapping =
    (change: (number: Numeric, rank: number) => Numeric): Step =>
    () => {
      const changes = new Map<Cell, Cell>(distinct.map((each, rank) => [each, change(each, rank)]));
      return cells.changed(places, (cell) => changes.get(cell) as Cell);
    };
  const starts = new Set(
    [...new Set(places.map((place) => cells.structures[place]))].map(
      (structure) => domainOf(structure).simplest as Numeric,
    ),
  );
  for (const start of starts) yield mapping((_, rank) => plus(start, rank));
  const negatives = distinct.filter((number) => number < 0).length;
  const gap = Number(!distinct.includes(0));
  yield mapping((number, rank) => rank - negatives + (number > 0 ? gap : 0));
  for (const start of starts) yield mapping((number) => sumOf([number, start, -distinct[0]]));
  for (const divisor of [1000n, 10n, 2n])
    yield mapping((number) => plus(BigInt(number) / divisor, 0));
}

function* regionSteps(cells: Cells, places: number[], maxSplits: number): Generator<Step> {
  const domain = domainOf(cells.structures[places[0]]);
  const { simplest } = domain;
  let regions = [places];
  for (let splits = 0; splits <= maxSplits && regions.length > 0; splits++) {
    const halves: number[][] = [];
    for (const region of regions) {
      if (region.every((place) => cells.all[place] === simplest)) continue;
      const isOneCell = region.length === 1;
      for (const simpler of isOneCell ? domain.simplerThan(cells.all[region[0]]) : [simplest])
        yield () => cells.changed(region, () => simpler);
      const middle = region.length >> 1;
      if (!isOneCell) halves.push(region.slice(0, middle), region.slice(middle));
    }
    if (splits === 0 && places.length > 1) yield* together(cells, places);
    regions = halves;
  }
}

function* together(cells: Cells, places: number[]): Generator<Step> {
  yield* rescalings(cells, places);
  yield* renamings(cells, places, 4);
}

/** Values changed together, and ever smaller regions made plain, down to single cells. */
export function* valueSteps(values: Value[], space: Space, maxSplits = Infinity): Generator<Step> {
  const cells = new Cells(values, space.input);
  const groups = groupsOf(cells, space, (structure) => domainOf(structure).key);
  // An array and its target have different ranges, and yet must stay equal.
  for (const family of groups.length > 1 ? groupsOf(cells, space, familyOf) : []) {
    const isOneGroup = groups.some(
      (group) => group[0] === family[0] && group.length === family.length,
    );
    if (!isOneGroup) yield* together(cells, family);
  }
  for (const group of groups) yield* regionSteps(cells, group, maxSplits);
}
