// What the CSV files of boards and sets share.
import { setImmediate } from 'node:timers/promises';
import type { Locale } from '../i18n/locale';
import { TRANSLATORS } from '../i18n/translate';
import { type Cell, describeCell } from './cell';

const PEOPLE_AT_ONCE = 200;

/** Lets other requests in between the parts, since SQLite's calls block the server. */
export async function inParts<Person, Row>(
  people: Person[],
  toPart: (part: Person[]) => Promise<Row[]>,
): Promise<Row[]> {
  const rows: Row[] = [];
  for (let start = 0; start < people.length; start += PEOPLE_AT_ONCE) {
    rows.push(...(await toPart(people.slice(start, start + PEOPLE_AT_ONCE))));
    await setImmediate();
  }
  return rows;
}

export function wordCell(cell: Cell, locale: Locale): string {
  return describeCell(cell, (key, values) => TRANSLATORS[locale](`boards.cell.${key}`, values));
}
