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

type Change = (cell: Cell, structure: ScalarStructure) => Cell;

function mapCells(value: Value, structure: Structure | undefined, change: Change): Value {
  if (value === null || !structure) return value;
  if (structure.kind === 'string')
    return Array.from(value as string, (letter) => change(letter, structure)).join('');
  if (isScalar(structure)) return change(value as Cell, structure);
  const parts = value as Value[];
  return parts.map((part, index) => mapCells(part, structureAt(structure, parts, index), change));
}

export class Cells {
  readonly all: Cell[] = [];
  /** One for each cell. */
  readonly structures: ScalarStructure[] = [];

  constructor(
    private readonly values: Value[],
    private readonly input: TupleStructure,
  ) {
    mapCells(values, input, (cell, structure) => {
      this.all.push(cell);
      this.structures.push(structure);
      return cell;
    });
  }

  placesWhere(holds: (structure: ScalarStructure) => boolean): number[] {
    return [...this.all.keys()].filter((place) => holds(this.structures[place]));
  }

  /** The input with the cells at these places changed. It may no longer be valid. */
  changed(places: number[], change: (cell: Cell, place: number) => Cell): Value[] {
    const cells = [...this.all];
    for (const place of places) cells[place] = change(cells[place], place);
    let next = 0;
    return mapCells(this.values, this.input, () => cells[next++]) as Value[];
  }
}
