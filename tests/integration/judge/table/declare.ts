import { describe, expect, test } from 'vitest';
import { judgeOn } from '../open-judge';
import { CLASS_ROWS } from './class-rows';
import { FRESH_ROWS } from './fresh-rows';
import { HABIT_ROWS } from './habit-rows';
import { NODE_ROWS } from './node-rows';
import { PROVIDED_ROWS } from './provided-rows';
import { hasPackageFor } from './python-packages';
import { TYPE_ROWS } from './type-rows';
import { VERDICT_ROWS } from './verdict-rows';

export const ROWS = [
  ...VERDICT_ROWS,
  ...HABIT_ROWS,
  ...PROVIDED_ROWS,
  ...TYPE_ROWS,
  ...NODE_ROWS,
  ...CLASS_ROWS,
  ...FRESH_ROWS,
];

function check(row, { verdict, explanation, tests, samples }) {
  const { notes, log, marks } = explanation;
  expect(
    verdict,
    JSON.stringify([explanation, samples.at(-1)?.stderr, samples.at(-1)?.actual]).slice(0, 3000),
  ).toBe(row.verdict);
  if (row.note) {
    expect(notes).toContainEqual(expect.objectContaining({ key: row.note }));
  }
  if (row.params) expect(notes[0].params).toMatchObject(row.params);
  if (row.line) expect(marks[0]?.line, log).toBe(row.line);
  if (row.stdout) expect(samples[0].stdout).toBe(row.stdout);
  if (row.passed)
    expect(tests.map((result) => result.verdict)).toEqual([
      ...Array(row.passed).fill('AC'),
      row.verdict,
    ]);
  expect(log).not.toMatch(/harness|nemo|entry\.c|transpiled|\/(usr|var|tmp|home)\//i);
}

/** Declares a test for each row in each of these languages. */
export function declareTable(judge, languageIds, keepRow = (_row) => true) {
  describe.each(languageIds)('%s', (language) => {
    for (const row of ROWS.filter(keepRow)) {
      const source =
        row.programs[language] ?? (language === 'typescript' && row.programs.javascript);
      if (!source || !hasPackageFor(row)) continue;
      test.concurrent(`${row.name}: ${row.verdict}`, async () => {
        check(row, await judgeOn(judge, row.task, language, source));
      });
    }
  });
}
