import { expect, onTestFinished, test } from 'vitest';
import {
  DIGIT_SUM,
  FORGETS_TO_DIVIDE,
  MERELY_SLOW,
} from '../../integration/judge/endless/programs';
import { openJudge, programOf, usableLanguages } from '../../integration/judge/open-judge';
import { withLimits } from '../../integration/judge/table/tasks';
import { EVERY_LANGUAGE } from '../../support/cli';
import { startServer } from '../../support/server';
import { timed } from '../statistics';

const judge = await openJudge();
const usable = usableLanguages(judge).map(({ id }) => id);

async function measure(name, language, problem, source, { cpuMs = 1000, verdict = 'TLE' } = {}) {
  const { rules } = withLimits(problem, { cpuMs });
  const job = { ...problem, rules, program: programOf(language, source) };
  // A submission has been built by the time of its search.
  await judge.execute({ ...job, kind: 'judge', tests: [] });
  const after = verdict === 'stress' ? {} : { verdict };
  const { result, ms } = await timed(() =>
    judge.execute({ ...job, kind: 'search', mistakes: [], ...after }),
  );
  const { input, explanation } = result.counterexample ?? {};
  return {
    name,
    language,
    'limit s': cpuMs / 1000,
    after: verdict,
    endedBy: result.tried.endedBy,
    input: input?.trim(),
    line: explanation?.marks.at(0)?.line,
    seconds: Number((ms / 1000).toFixed(1)),
  };
}

test('endless loops, timed from the verdict', async () => {
  const rows = [];
  const digitSum = (language, options?) =>
    measure('a digit sum', language, DIGIT_SUM, FORGETS_TO_DIVIDE[language], options);
  for (const language of usable) rows.push(await digitSum(language));
  for (const language of usable.filter((id) => id === 'python' || id === 'java'))
    rows.push(await digitSum(language, { cpuMs: 2000, verdict: 'stress' }));
  rows.push(await digitSum('python', { cpuMs: 10_000 }));
  console.table(rows);
  expect(rows.filter(({ input }) => input !== '1')).toEqual([]);
});

test('code that is merely slow', async () => {
  const rows = [];
  for (const verdict of ['TLE', 'stress'])
    for (const slow of MERELY_SLOW) rows.push(await measure(...slow, { verdict }));
  console.table(rows);
  expect(rows.filter(({ input }) => input !== undefined)).toEqual([]);
});

test('a problem’s first search, which also builds its correct solutions', async () => {
  const server = await startServer(EVERY_LANGUAGE);
  onTestFinished(() => server.stop());
  const learner = await server.learner();
  const source = 'def solution(m, n, board):\n    i = 0\n    while i < m:\n        n += 1';
  const { id } = await learner.submit({ problem: 'friends-4-block', language: 'python', source });
  const { result, ms } = await timed(() => learner.get(`/submissions/${id}/counterexample`));
  console.table([{ input: result.input, seconds: Number((ms / 1000).toFixed(1)) }]);
  expect(result.marks).toMatchObject([{ line: 3 }]);
});
