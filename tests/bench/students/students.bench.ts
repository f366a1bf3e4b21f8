// What real students' programs are told: STUDENTS=folder npm run bench -- students
// The folder has `refactory`, with its data.zip unpacked, and `C-Pack-IPAs`.
// ONLY is a pattern for the rows, such as `c: crash`, and MOST a cap on the programs in each.
import { loadavg } from 'node:os';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { translateNote } from '@/lib/i18n/translate';
import { createTestJudge } from '../../integration/judge/open-judge';
import { quantile, timed } from '../statistics';
import { draw, judgeStudent } from './sample';
import { readCPack, readRefactory } from './sets';

const { STUDENTS, ONLY = '', MOST = 'Infinity', NEMO_TIME_FACTOR = '1' } = process.env;

const SETS = {
  python: {
    read: readRefactory,
    quotas: { 'wrong answer': 22, crash: 20, 'endless loop': 12, 'near miss': 6, right: 15 },
  },
  c: {
    read: readCPack,
    quotas: {
      'wrong answer': 16,
      crash: 8,
      'endless loop': 10,
      'near miss': 14,
      'undefined behaviour': 12,
      right: 15,
    },
  },
};

const inEnglish = (note) => translateNote(note, 'en');

function describeFailure({ input, expected, actual, verdict, explanation: { notes, marks } }) {
  const lines = marks.map(({ line, text, note }) => `${line}: ${note ? inEnglish(note) : text}`);
  const isNearMiss = notes.some(({ key }) => key.startsWith('nearMiss.'));
  const texts = { input, expected, actual: actual?.slice(0, 200) };
  return { verdict, ...texts, notes: notes.map(inEnglish), lines, isNearMiss };
}

/** As the site does after a verdict, and then as a learner does who steps through the input found. */
async function explain(judge, { name, exercise, program, judged, isRight }) {
  const { rules, reference, tests } = exercise;
  const lead = isRight
    ? { afterPass: true }
    : { verdict: judged.verdict, failedInput: tests[judged.tests.length - 1].input };
  const search = await timed(() =>
    judge.execute({ kind: 'search', rules, reference, tests, program, mistakes: [], ...lead }),
  );
  const { counterexample, tried } = search.result;
  const row = { name, judged: judged.verdict, searchMs: Math.round(search.ms) };
  if (!counterexample) return { ...row, miss: `no input: ${tried?.endedBy}` };
  const found = {
    input: { text: counterexample.input },
    expected: { text: counterexample.expected },
  };
  const { result, ms } = await timed(() =>
    judge.execute({ kind: 'record', rules, program, case: found }),
  );
  return {
    ...row,
    ...describeFailure(counterexample),
    steps: result.recording?.steps.length,
    recordMs: Math.round(ms),
    miss: result.recording ? undefined : `no recording: ${result.reason?.key}`,
  };
}

function summarise(rows) {
  const count = (has) => rows.filter(has).length;
  const seconds = (field) => {
    const times = rows.flatMap((row) => row[field] ?? []);
    const at = (share) => (quantile(times, share) / 1000).toFixed(1);
    return times.length > 0 ? `${at(0.5)} / ${at(1)}` : '';
  };
  return {
    programs: rows.length,
    input: count(({ input }) => input !== undefined),
    line: count(({ lines }) => lines?.length > 0),
    'near miss': count(({ isNearMiss }) => isNearMiss),
    recording: count(({ steps }) => steps > 0),
    'search s, median / longest': seconds('searchMs'),
    'recording s': seconds('recordMs'),
  };
}

/** Our reference and our reading of the tests must agree with the set's answers. */
async function expectFaithful(judge, students) {
  for (const exercise of new Set(students.map((student) => student.exercise))) {
    const { verdict, tests } = await judgeStudent(judge, { exercise, program: exercise.reference });
    expect([verdict, tests.length > 1], JSON.stringify(exercise)).toEqual(['AC', true]);
  }
}

test.runIf(STUDENTS)('explanations for students’ programs', async () => {
  const options = {
    timeFactor: Number(NEMO_TIME_FACTOR),
    onlyLanguages: ['c', 'python'],
    cores: 1,
  };
  const judge = await createTestJudge(options, onTestFinished);
  await judge.warmUp();
  const [table, misses] = [{}, []];
  for (const [language, { read, quotas }] of Object.entries(SETS)) {
    const kinds = Object.keys(quotas).filter((kind) =>
      new RegExp(ONLY).test(`${language}: ${kind}`),
    );
    if (kinds.length === 0) continue;
    const students = read(STUDENTS).map((each) => ({
      ...each,
      name: path.relative(STUDENTS, each.file),
    }));
    await expectFaithful(judge, students);
    for (const kind of kinds) {
      const rows = [];
      for await (const student of draw(
        judge,
        students,
        kind,
        Math.min(quotas[kind], Number(MOST)),
      )) {
        rows.push(await explain(judge, student));
        console.log(`${language}: ${kind}`, JSON.stringify(rows.at(-1)));
      }
      table[`${language}: ${kind}`] = summarise(rows);
      for (const { name, miss, input } of rows) {
        if (kind !== 'right' && miss) misses.push(`${name}: ${miss}`);
        if (kind === 'right' && input !== undefined) misses.push(`${name}: right, but blamed`);
      }
    }
  }
  console.table(table);
  console.log(misses.join('\n'));
  console.log(`Load average: ${loadavg()[1].toFixed(1)}`);
});
