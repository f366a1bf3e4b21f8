// What the words of each column can be, as far as the examples show and the validator lets on.
import { ascending, fromUnits, placesOf, toUnits, unitsInOne } from './decimal';
import { type Cell, groupBy, type Sheet } from './sheet';

/** Whether the validators accept a text. */
export type Admits = (sheet: Sheet | null) => Promise<boolean>;

/** In units of the column's last decimal place. */
export interface Range {
  min: bigint;
  max: bigint;
}

export interface NumberColumn {
  places: number;
  seen: Range;
  /** The validators took these ends, in one place of one example. */
  allowed: Range;
}

export interface WordColumn {
  words: string[];
  /** As often as they were seen. */
  letters: string[];
}

export type Column = NumberColumn | WordColumn;

export interface Sighting {
  sheet: Sheet;
  cell: Cell;
}

/** The bounds that statements usually have. */
const ROUND_NUMBERS = [
  1, 2, 3, 5, 9, 10, 20, 50, 99, 100, 200, 500, 1e3, 1e4, 1e5, 1e6, 1e9, 1e12, 1e18,
].map(BigInt);
const MAX_KEPT = 400;

export function admitsWord(
  { sheet, cell }: Sighting,
  word: string,
  admits: Admits,
): Promise<boolean> {
  return admits(sheet.changed([[cell, word]]));
}

/** The furthest of these that is accepted, if those before it are too. */
async function furthest(
  seen: bigint,
  beyond: bigint[],
  isAccepted: (units: bigint) => Promise<boolean>,
): Promise<bigint> {
  let [accepted, refused] = [-1, beyond.length];
  while (refused - accepted > 1) {
    const middle = (accepted + refused) >> 1;
    if (await isAccepted(beyond[middle])) accepted = middle;
    else refused = middle;
  }
  return accepted < 0 ? seen : beyond[accepted];
}

/** The largest is raised and the smallest lowered, which spoils no order and repeats no number. */
async function studyNumbers(sightings: Sighting[], admits: Admits): Promise<NumberColumn> {
  const places = Math.max(...new Set(sightings.map(({ cell }) => Number(placesOf(cell.word)))));
  const sorted = sightings
    .map((sighting) => ({ ...sighting, units: toUnits(sighting.cell.word, places) }))
    .sort((one, other) => ascending(one.units, other.units));
  const [least, most] = [sorted[0], sorted[sorted.length - 1]];
  const positive = [...new Set([1n, ...ROUND_NUMBERS.map((each) => each * unitsInOne(places))])];
  const ends = [...positive.map((each) => -each).reverse(), 0n, ...positive];
  const reach = (from: typeof least, beyond: bigint[]) =>
    furthest(from.units, beyond, (units) => admitsWord(from, fromUnits(units, places), admits));
  const min = await reach(least, ends.filter((end) => end < least.units).reverse());
  const max = await reach(
    most,
    ends.filter((end) => end > most.units),
  );
  return { places, seen: { min: least.units, max: most.units }, allowed: { min, max } };
}

/** Without those that hold counts. */
export async function studyColumns(samples: Sheet[], admits: Admits): Promise<Map<string, Column>> {
  const all = samples.flatMap((sheet) => sheet.cells.map((cell) => ({ sheet, cell })));
  const columns = new Map<string, Column>();
  for (const [name, sightings] of groupBy(all, ({ cell }) => cell.column)) {
    const [{ sheet, cell }] = sightings;
    if (sheet.axisCountedBy(cell)) continue;
    const words = sightings.map((each) => each.cell.word);
    if (sheet.shapes[cell.line].letters || words.some((word) => placesOf(word) === null)) {
      const letters = Array.from(words.join('').slice(0, MAX_KEPT));
      columns.set(name, { words: words.slice(0, MAX_KEPT), letters });
      continue;
    }
    columns.set(name, await studyNumbers(sightings, admits));
  }
  return columns;
}
