import { z } from 'zod';
import { filter, label, language, listOf, pageQuery } from './common';
import { shownName, solvesByDifficulty } from './learners';
import { MEASURES } from './measures';
import { problemSummary } from './problems';

const heading = problemSummary.pick({ slug: true, title: true, points: true });
const afterEditorial = z.boolean().describe('It was submitted after reading the editorial');

function cellsOf<const States extends string[]>(states: States) {
  const tries = z.int().describe('Up to and including the first accepted submission');
  return z
    .array(z.object({ state: z.enum(states), tries, afterEditorial }).nullable())
    .describe("One for each of the reply's `problems`; null if it is untried");
}

function boardOf<Row extends z.ZodType>(row: Row) {
  return listOf(row).extend({
    people: z.int().describe('On the whole board'),
    mine: row.nullable().describe('The row of whoever asks, on whichever page it is'),
  });
}

export const PERIODS = ['all', 'month', 'week'] as const;
export type PeriodKind = (typeof PERIODS)[number];

/** It bounds the size of a reply, however many problems a site has. */
export const MOST_COLUMNS = 100;

export const leaderboardChoice = z.object({
  period: z.enum(PERIODS).default('all'),
  track: filter(label).describe('Its slug. Only its problems count'),
  columns: filter(z.coerce.number().int().min(0).max(MOST_COLUMNS)).describe(
    `With more problems than this, ${MOST_COLUMNS} by default, \`problems\` and \`cells\` are empty`,
  ),
});
export type LeaderboardChoice = z.infer<typeof leaderboardChoice>;
export const leaderboardQuery = pageQuery.extend({
  ...leaderboardChoice.shape,
  search: filter(label),
});
export type LeaderboardQuery = z.infer<typeof leaderboardQuery>;

const leaderboardRow = z.object({
  rank: z.int(),
  username: shownName,
  points: z.int(),
  solved: z.int(),
  byDifficulty: solvesByDifficulty,
  problems: z.array(z.string()).describe("The slugs of those solved, of the reply's `problems`"),
  reachedAt: z.iso.datetime(),
  cells: cellsOf(['solved', 'earlier', 'tried']),
});
export type LeaderboardRow = z.infer<typeof leaderboardRow>;

export const leaderboard = boardOf(leaderboardRow).extend({
  problems: z.array(heading).describe('Empty if there are more than `columns`'),
  problemCount: z.int().describe('Of the site or the track, with or without columns'),
  track: z.object({ slug: z.string(), title: z.string() }).nullable(),
  since: z.iso.datetime().nullable().describe('When the period started'),
  timeZone: z.string(),
});
export type Leaderboard = z.infer<typeof leaderboard>;

const measure = z.enum(MEASURES);
export const speedChoice = z.object({
  language: filter(language).describe('By default the most used'),
  measure: measure.default('cpuMs'),
});
export const speedQuery = pageQuery.extend(speedChoice.shape);
export type SpeedQuery = z.infer<typeof speedQuery>;

const speedRow = z.object({
  rank: z.int().describe('Results within noise share one'),
  username: shownName,
  value: z.int(),
  submission: z.int(),
  submittedAt: z.iso.datetime(),
  afterEditorial,
});
export type SpeedRow = z.infer<typeof speedRow>;

export const speedBoard = boardOf(speedRow).extend({
  language,
  measure,
  languages: z.array(z.object({ id: language, people: z.int() })),
});
export type SpeedBoard = z.infer<typeof speedBoard>;

export const placing = z.object({
  hasBoard: z.boolean().describe('A problem that learners cannot see has none'),
  measures: z.array(
    z.object({
      measure,
      value: z.int(),
      rank: z.int().describe("Among this submission and each other person's best"),
      people: z.int(),
      histogram: z.object({
        start: z.int(),
        step: z.int(),
        bars: z.array(z.int()).describe('People in each step. The last has all beyond it too'),
        own: z.int().describe('The index of the bar with this submission'),
      }),
    }),
  ),
});
export type Placing = z.infer<typeof placing>;
