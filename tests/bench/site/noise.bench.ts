// How far the time and memory of one program lie apart, beside what the speed boards allow for.
import { readdirSync } from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { NOISE } from '@/lib/standings/tiers';
import { ROOT } from '../../support/cli';
import { startServer } from '../../support/server';
import { solution } from '../../support/solutions';
import { quantile } from '../statistics';

const PROBLEMS = ['rotate-image', 'colored-paper'];
const REPEATS = 10;

function describe(submissions, measure) {
  const values = submissions.map((submission) => submission[measure]);
  const { share, least } = NOISE[measure];
  const best = quantile(values, 0);
  return {
    [measure]: [0, 0.5, 1].map((at) => quantile(values, at)).join(' / '),
    [`${measure} tied`]: values.filter((value) => value - best <= Math.max(least, best * share))
      .length,
  };
}

test(`least, median and most of ${REPEATS} submissions, and how many tie with the best`, async () => {
  const server = await startServer({ NEMO_LANGUAGES: 'python,javascript,cpp,java' });
  onTestFinished(() => server.stop());
  const learner = await server.learner();
  const { languages } = await learner.get('/health');
  const rows = {};
  for (const problem of PROBLEMS) {
    const programs = readdirSync(path.join(ROOT, 'problems', problem, 'solutions')).map((file) =>
      solution(problem, `solutions/${file}`),
    );
    for (const language of languages) {
      const program = programs.find((each) => each.language === language);
      if (!program) continue;
      const submissions = [];
      while (submissions.length < REPEATS) submissions.push(await learner.submit(program));
      expect(new Set(submissions.map(({ verdict }) => verdict))).toEqual(new Set(['AC']));
      rows[`${problem}, ${language}`] = {
        ...describe(submissions, 'cpuMs'),
        ...describe(submissions, 'memoryKb'),
      };
    }
  }
  console.table(rows);
});
