// Whole boards for spreadsheets.
import { setImmediate } from 'node:timers/promises';
import { type PeriodKind, wallClockIn } from '../base/periods';
import { readSiteSettings } from '../db/site-settings';
import { writeCsv } from '../files/csv';
import type { Locale } from '../i18n/locale';
import { TRANSLATORS } from '../i18n/translate';
import type { Reader } from '../problems/problems';
import type { SpeedQuery } from '../schemas';
import type { Services } from '../services';
import { type Cell, describeCell } from './cell';
import { RANK_ORDER, readLayout, toRows, WITH_NAME } from './leaderboard';
import { readSpeedBoard } from './speed-boards';

const PEOPLE_AT_ONCE = 200;
/** More than any board has. */
const EVERYONE = 1e9;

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

/** `2026-03-02 09:30:00`, which sorts in order and reads the same in every locale. */
function timesIn(timeZone: string): (iso: string) => string {
  const wallClock = wallClockIn(timeZone);
  return (iso) => wallClock(new Date(iso)).toISOString().slice(0, 19).replace('T', ' ');
}

export function wordCell(cell: Cell, locale: Locale): string {
  return describeCell(cell, (key, values) => TRANSLATORS[locale](`boards.cell.${key}`, values));
}

export async function writeLeaderboardCsv(
  { db }: Services,
  kind: PeriodKind,
  reader: Reader,
): Promise<string> {
  const { locale } = reader;
  const t = TRANSLATORS[locale];
  const layout = await readLayout(db, kind, reader);
  const totals = await db.total.findMany({
    where: { period: layout.period.key },
    include: WITH_NAME,
    orderBy: RANK_ORDER,
  });
  const ranked = totals.map((total, index) => ({ ...total, rank: index + 1 }));
  const timeOf = timesIn(layout.timeZone);
  const rows = await inParts(ranked, async (part) =>
    (await toRows(db, layout, part)).map(({ rank, username, points, solved, reachedAt, cells }) => [
      ...[rank, username ?? t('boards.unnamed'), points, solved, timeOf(reachedAt)],
      ...cells.map((cell) => cell && wordCell(cell, locale)),
    ]),
  );
  const headings = [
    ...(['rank', 'name', 'points', 'solved'] as const).map((key) => t(`boards.${key}`)),
    `${t('boards.reached')} (${layout.timeZone})`,
    ...layout.columns.map(({ title }) => title),
  ];
  return writeCsv([headings, ...rows]);
}

export async function writeSpeedCsv(
  services: Services,
  slug: string,
  query: Pick<SpeedQuery, 'language' | 'measure'>,
  { person, locale }: Reader,
): Promise<string> {
  const t = TRANSLATORS[locale];
  const { timeZone } = await readSiteSettings(services.db);
  const board = await readSpeedBoard(services, slug, { ...query, limit: EVERYONE }, person);
  const { items, language, measure } = board.shared;
  const timeOf = timesIn(timeZone);
  const headings = [
    ...(['rank', 'name', 'language', `units.${measure}`] as const).map((key) => t(`boards.${key}`)),
    `${t('boards.submitted')} (${timeZone})`,
    t('boards.afterEditorial'),
  ];
  const rows = items.map(({ rank, username, value, submittedAt, afterEditorial }) => [
    ...[rank, username ?? t('boards.unnamed'), language, value, timeOf(submittedAt)],
    afterEditorial ? t('boards.yes') : null,
  ]);
  return writeCsv([headings, ...rows]);
}
