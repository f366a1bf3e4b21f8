// Shrinking steps that keep an input's shape and make its values simpler.
import type { Numeric } from '../../contract/input/span';
import { isNumber, type ScalarStructure } from '../../contract/input/structure';
import { plus } from '../../contract/reference';
import { compareValues, type Value } from '../../contract/value';
import { Cells, placesIn, type Run } from '../cells';
import { type Cell, type Domain, domainOf } from '../domain';
import { sumOf } from '../generators/relations';
import type { Space } from '../space';
import type { Step } from './step';

/** With more distinct values than this, replacing each of them everywhere is too long a way. */
const FEW_VALUES = 32;

/** Cells that shrink together. */
export interface Group {
  places: number[];
  /** Those of its structures. */
  domains: Domain[];
  isIntegers: boolean;
}

export function familyOf({ kind }: ScalarStructure): string {
  if (kind === 'int' || kind === 'long') return 'integer';
  return kind === 'char' ? 'string' : kind;
}

/** One group for each key. A number that states a size is in none, as it shrinks with that size. */
export function groupsOf(
  cells: Cells,
  { axisOf }: Space,
  keyOf: (structure: ScalarStructure) => string,
): Group[] {
  const groups = new Map<string, Run[]>();
  for (const run of cells.runs) {
    if (isNumber(run.structure) && axisOf.has(run.structure)) continue;
    const key = keyOf(run.structure);
    if (!groups.get(key)?.push(run)) groups.set(key, [run]);
  }
  return [...groups.values()].map((runs) => ({
    places: placesIn(runs),
    domains: [...new Set(runs.map(({ structure }) => domainOf(structure)))],
    isIntegers: familyOf(runs[0].structure) === 'integer',
  }));
}

/** Each of a few values is replaced everywhere, or changes places with a simpler one. */
export function* renamings(cells: Cells, { places }: Group, tried: number): Generator<Step> {
  const firstPlaces = new Map<Cell, number>();
  for (const place of places) {
    if (!firstPlaces.has(cells.all[place])) firstPlaces.set(cells.all[place], place);
    if (firstPlaces.size > FEW_VALUES) return;
  }
  for (const [value, place] of firstPlaces) {
    for (const simpler of domainOf(cells.structureAt(place)).simplerThan(value).slice(0, tried)) {
      yield () => cells.changed(places, (cell) => (cell === value ? simpler : cell));
      if (!firstPlaces.has(simpler)) continue;
      // Many faults care only which cells are equal.
      const swapped = (cell: Cell) => (cell === value ? simpler : cell === simpler ? value : cell);
      yield () => cells.changed(places, swapped);
    }
  }
}

/** All integers change at once, and keep their ranks, their differences or their ratios. */
export function* rescalings(cells: Cells, { places, domains, isIntegers }: Group): Generator<Step> {
  const isBit = (place: number) => cells.all[place] === 0 || cells.all[place] === 1;
  if (!isIntegers || places.every(isBit)) return;
  const distinct = [...new Set(places.map((place) => cells.all[place] as Numeric))];
  if (distinct.length < 2) return;
  distinct.sort(compareValues);
  function mapping(change: (number: Numeric, rank: number) => Numeric): Step {
    return () => {
      const changes = new Map<Cell, Cell>(distinct.map((each, rank) => [each, change(each, rank)]));
      return cells.changed(places, (cell) => changes.get(cell) as Cell);
    };
  }
  const starts = new Set(domains.map(({ simplest }) => simplest as Numeric));
  for (const start of starts) yield mapping((_, rank) => plus(start, rank));
  const negatives = distinct.filter((number) => number < 0).length;
  const gap = Number(!distinct.includes(0));
  yield mapping((number, rank) => rank - negatives + (number > 0 ? gap : 0));
  for (const start of starts) yield mapping((number) => sumOf([number, start, -distinct[0]]));
  for (const divisor of [1000n, 10n, 2n])
    yield mapping((number) => plus(BigInt(number) / divisor, 0));
}

function* together(cells: Cells, group: Group): Generator<Step> {
  yield* rescalings(cells, group);
  yield* renamings(cells, group, 4);
}

function* regionSteps(cells: Cells, group: Group, maxSplits: number): Generator<Step> {
  const [domain] = group.domains;
  const { simplest } = domain;
  let regions = [group.places];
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
    if (splits === 0 && group.places.length > 1) yield* together(cells, group);
    regions = halves;
  }
}

/** Values changed together, and ever smaller regions made plain, down to single cells. */
export function* valueSteps(values: Value[], space: Space, maxSplits = Infinity): Generator<Step> {
  const cells = new Cells(values, space.input);
  const groups = groupsOf(cells, space, (structure) => domainOf(structure).key);
  // An array and its target have different ranges, and yet must stay equal.
  for (const family of groups.length > 1 ? groupsOf(cells, space, familyOf) : []) {
    if (new Set(family.domains.map(({ key }) => key)).size > 1) yield* together(cells, family);
  }
  for (const group of groups) yield* regionSteps(cells, group, maxSplits);
}
