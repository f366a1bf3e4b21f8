// An input seen as a flat list of its numbers and characters, whatever holds them.
import { structureAt } from '../contract/input/parts';
import {
  isScalar,
  type ScalarStructure,
  type Structure,
  type TupleStructure,
} from '../contract/input/structure';
import type { Value } from '../contract/value';
import type { Cell } from './domain';

/** Cells of one structure that follow each other: a row, a string, or a single one. */
export interface Run {
  cells: Cell[];
  structure: ScalarStructure;
  /** The place of its first cell among all. */
  start: number;
}

type Change = (cells: Cell[], structure: ScalarStructure) => Cell[];

/** Whole rows at a time, so that a million cells cost little, and rows that do not change are shared. */
function mapRuns(value: Value, structure: Structure | undefined, change: Change): Value {
  if (value === null || !structure) return value;
  if (structure.kind === 'string') return change([...(value as string)], structure).join('');
  if (isScalar(structure)) return change([value as Cell], structure)[0];
  if (structure.kind === 'array' && isScalar(structure.item) && structure.item.kind !== 'string')
    return change(value as Cell[], structure.item);
  const parts = value as Value[];
  return parts.map((part, index) => mapRuns(part, structureAt(structure, parts, index), change));
}

export class Cells {
  readonly runs: Run[] = [];
  readonly all: Cell[];

  constructor(
    private readonly values: Value[],
    private readonly input: TupleStructure,
  ) {
    let count = 0;
    mapRuns(values, input, (cells, structure) => {
      if (cells.length > 0) this.runs.push({ cells, structure, start: count });
      count += cells.length;
      return cells;
    });
    this.all = new Array<Cell>(count);
    for (const { cells, start } of this.runs)
      for (let index = 0; index < cells.length; index++) this.all[start + index] = cells[index];
  }

  structureAt(place: number): ScalarStructure {
    return (this.runs.findLast(({ start }) => start <= place) as Run).structure;
  }

  /** The input with the cells at these places changed, in ascending order. It may no longer be valid. */
  changed(places: number[], change: (cell: Cell, place: number) => Cell): Value[] {
    let [end, next] = [0, 0];
    return mapRuns(this.values, this.input, (cells) => {
      const start = end;
      end += cells.length;
      const result = places[next] < end ? [...cells] : cells;
      for (; places[next] < end; next++)
        result[places[next] - start] = change(this.all[places[next]], places[next]);
      return result;
    }) as Value[];
  }
}

export function placesIn(runs: Run[]): number[] {
  const places: number[] = [];
  for (const { cells, start } of runs)
    for (let index = 0; index < cells.length; index++) places.push(start + index);
  return places;
}
