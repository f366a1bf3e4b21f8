// Whole boards for spreadsheets.
import { wallClockIn } from '../base/time-zones';
import { readSiteSettings } from '../db/site-settings';
import { writeCsv } from '../files/csv';
import { TRANSLATORS } from '../i18n/translate';
import type { Reader } from '../problems/problems';
import type { LeaderboardChoice, SpeedQuery } from '../schemas';
import { DIFFICULTIES } from '../schemas/problem-choices';
import type { Services } from '../services';
import { inParts, wordCell } from '../standings/csv';
import { readLayout, readRanking, toRows } from './leaderboard';
import { readSpeedBoard } from './speed-boards';

/** More than any board has. */
const EVERYONE = 1e9;

/** `2026-03-02 09:30:00`, which sorts in order and reads the same in every locale. */
function timesIn(timeZone: string): (iso: string) => string {
  const wallClock = wallClockIn(timeZone);
  return (iso) => wallClock(new Date(iso)).toISOString().slice(0, 19).replace('T', ' ');
}

export async function writeLeaderboardCsv(
  { db }: Services,
  choice: LeaderboardChoice,
  reader: Reader,
): Promise<string> {
  const { person, locale } = reader;
  const t = TRANSLATORS[locale];
  const layout = await readLayout(db, choice, reader);
  const ranking = await readRanking(db, layout);
  const ranked = await ranking.list({ reader: person, skip: 0, take: EVERYONE });
  const difficulties = layout.columns.length > 0 ? [] : DIFFICULTIES;
  const timeOf = timesIn(layout.timeZone);
  const rows = await inParts(ranked, async (part) =>
    (await toRows(db, layout, part)).map((row) => [
      ...[row.rank, row.username ?? t('boards.unnamed'), row.points, row.solved],
      timeOf(row.reachedAt),
      ...row.cells.map((cell) => cell && wordCell(cell, locale)),
      ...difficulties.map((difficulty) => row.byDifficulty[difficulty]),
    ]),
  );
  const headings = [
    ...(['rank', 'name', 'points', 'solved'] as const).map((key) => t(`boards.${key}`)),
    `${t('boards.reached')} (${layout.timeZone})`,
    ...layout.columns.map(({ title }) => title),
    ...difficulties.map((difficulty) => t(`difficulties.${difficulty}`)),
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
