// Finds the columns whose numbers are bounded by a heading, as the ends of edges are by the count of nodes.
import { type Admits, admitsWord, type Column, type Sighting } from './columns';
import type { Pointer, Pointers } from './cuts';
import { placesOf } from './decimal';
import type { Sheet } from './sheet';

/** By column and then by heading: the least by which the heading exceeds a number of the column. */
type Rooms = Map<string, Map<string, number>>;

function roomsIn(examples: Sheet[]): Rooms {
  const rooms: Rooms = new Map();
  for (const sheet of examples) {
    for (const heading of sheet.headings.filter(({ word }) => placesOf(word) === 0)) {
      for (const { column, word } of sheet.cellsUnder(heading)) {
        const room = rooms.get(column) ?? new Map<string, number>();
        const left = Number(heading.word) - Number(word);
        room.set(heading.column, Math.min(room.get(heading.column) ?? left, left));
        rooms.set(column, room);
      }
    }
  }
  return rooms;
}

/** The column's largest number under the largest of the headings, with the last that it could be. */
function widestOf(
  name: string,
  { target, first }: Pointer,
  samples: Sheet[],
): (Sighting & { last: number }) | undefined {
  const sightings = samples.flatMap((sheet) =>
    sheet.headings
      .filter(({ column }) => column === target)
      .flatMap((heading) => {
        const last = Number(heading.word) - 1 + first;
        const cells = sheet.cellsUnder(heading).filter(({ column }) => column === name);
        return cells.map((cell) => ({ sheet, cell, last }));
      }),
  );
  return sightings
    .sort((one, other) => other.last - one.last || Number(other.cell.word) - Number(one.cell.word))
    .at(0);
}

/** The validators are asked about the samples. The other examples only rule pointers out. */
export async function findPointers(
  columns: Map<string, Column>,
  samples: Sheet[],
  examples: Sheet[],
  admits: Admits,
): Promise<Pointers> {
  const rooms = roomsIn(examples);
  const pointers: Pointers = new Map();

  /** Whether its numbers can come this close to the last, and cannot pass it. */
  async function isBounded(name: string, pointer: Pointer, gap: number): Promise<boolean> {
    const widest = widestOf(name, pointer, samples);
    if (!widest || !(await admitsWord(widest, `${widest.last - gap}`, admits))) return false;
    return !(await admitsWord(widest, `${widest.last + 1}`, admits));
  }

  /** In a tree, one end of an edge can seldom change by itself, but the two can change places. */
  async function isOtherEnd(name: string, of: string, pointer: Pointer): Promise<boolean> {
    const widest = widestOf(of, pointer, samples);
    const own = widest?.sheet.cellsOn(widest.cell.line).find(({ column }) => column === name);
    if (!widest || !own || !(Number(rooms.get(name)?.get(pointer.target)) >= 0)) return false;
    const { sheet, cell, last } = widest;
    if (await admitsWord({ sheet, cell: own }, `${last + 1}`, admits)) return false;
    const swapped = sheet.changed([
      [own, cell.word],
      [cell, own.word],
    ]);
    return (await admits(swapped)) || isBounded(name, pointer, 1);
  }

  const whole = [...columns].flatMap(([name, column]) =>
    'places' in column && column.places === 0 ? { name, min: column.allowed.min } : [],
  );
  for (const { name, min } of whole) {
    const guesses = [...(rooms.get(name) ?? [])]
      .filter(([, room]) => room >= 0)
      .sort((one, other) => one[1] - other[1])
      .flatMap(([target, room]) =>
        (room > 0 && min <= 0n ? [0, 1] : [1]).map((first) => ({ target, first })),
      );
    for (const guess of guesses)
      if (!pointers.has(name) && (await isBounded(name, guess, 0))) pointers.set(name, guess);
  }
  for (const [of, pointer] of [...pointers])
    for (const { name } of whole)
      if (!pointers.has(name) && (await isOtherEnd(name, of, pointer))) pointers.set(name, pointer);
  return pointers;
}
