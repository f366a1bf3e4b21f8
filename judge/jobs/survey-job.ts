import type { BuiltProgram } from '../built-program';
import type { SurveyJob, SurveyResult } from '../contract/job';
import type { Verdict } from '../contract/verdict';
import type { Series } from '../series';
import { type Compare, withComparer } from './comparer';
import { tryTest } from './try-test';
import type { Workbench } from './workbench';

/** A program that has failed is given up after this many tests on which it was slow. */
const MAX_SLOW_TESTS = 2;
const LEAST_PATIENCE_MS = 500;
const BYTES_PER_PATIENT_MS = 2000;

/** Tests share a process where the language allows. The first failure is always a real run's. */
async function tryEach(
  { rules, tests }: SurveyJob,
  { built, compare }: { built: BuiltProgram; compare: Compare },
  { data }: Workbench,
  signal: AbortSignal,
): Promise<SurveyResult['verdicts']> {
  const verdicts: SurveyResult['verdicts'] = tests.map(() => null);
  let series: Series | null = null;
  let hasFailed = false;
  let slowTests = 0;
  try {
    for (const [index, { comparison, ...test }] of tests.entries()) {
      signal.throwIfAborted();
      if (slowTests >= MAX_SLOW_TESTS) break;
      const input = await data.encodedInput(test.input, rules);
      const expected = await data.text(test.expected);
      const compared = { input: () => data.text(test.input), expected, comparison };

      series ??= built.openSeries();
      const patienceMs = LEAST_PATIENCE_MS + input.length / BYTES_PER_PATIENT_MS;
      const reply = await series?.ask(input, Math.min(patienceMs, built.limits.cpuMs));
      if (reply === null) series = null;
      let verdict: Verdict | null | undefined =
        reply && ('text' in reply ? await compare(reply.text, compared) : reply).verdict;
      if (verdict === undefined || (verdict !== 'AC' && !hasFailed)) {
        verdict = (await tryTest({ built, rules, compare }, input, compared)).decision.verdict;
      }

      verdicts[index] = verdict;
      hasFailed ||= verdict !== 'AC';
      if (verdict === null || verdict === 'TLE' || verdict === 'MLE') slowTests++;
    }
  } finally {
    await series?.close();
  }
  return verdicts;
}

export function surveyTests(
  job: SurveyJob,
  workbench: Workbench,
  signal: AbortSignal,
): Promise<SurveyResult> {
  return workbench.withProgram(job.program, job.rules, async (built) => {
    if ('verdict' in built) return { isBuilt: false, verdicts: job.tests.map(() => null) };
    const verdicts = await withComparer(job, workbench, (compare) =>
      tryEach(job, { built, compare }, workbench, signal),
    );
    return { isBuilt: true, verdicts };
  });
}
