import type { JobResult, PreparedTest, Rejection, RunJob } from '../contract/job';
import { type CaseResult, rule } from '../contract/verdict';
import { withComparer } from './comparer';
import { prepareTests } from './prepare-job';
import { showCase } from './show-case';
import { tryInOrder } from './try-in-order';
import type { Workbench } from './workbench';

async function resolveCases(
  { cases, reference, rules, validators }: RunJob,
  workbench: Workbench,
): Promise<{ tests: PreparedTest[] } | Rejection> {
  const tests: PreparedTest[] = [];
  for (const { input, expected } of cases) {
    if (!expected) {
      const drafts = cases.map(({ input }) => ({ input }));
      return prepareTests({ kind: 'prepare', rules, reference, validators, drafts }, workbench);
    }
    tests.push({
      input: await workbench.data.text(input),
      expected: await workbench.data.text(expected),
    });
  }
  return { tests };
}

/** Unlike judging, a run goes on after a failure, so that every case can be looked at. */
export async function runCases(job: RunJob, workbench: Workbench): Promise<JobResult<'run'>> {
  const { program, rules } = job;
  const resolved = await resolveCases(job, workbench);
  if ('rejected' in resolved) return resolved;

  return workbench.withProgram(program, rules, async (built) => {
    if ('verdict' in built) return { ...built, cases: [] };
    const cases: CaseResult[] = [];
    await withComparer(job, workbench, async (compare) => {
      const loaders = resolved.tests.map(({ input, expected }, index) => async () => ({
        encodedInput: await workbench.data.encodedInput({ text: input }, rules),
        input: () => input,
        expected,
        comparison: job.cases[index].comparison,
      }));
      for await (const { outcome, decision } of tryInOrder(
        { built, rules, compare },
        loaders,
        workbench,
      )) {
        cases.push(showCase(resolved.tests[cases.length], outcome, decision));
      }
    });
    const { verdict, explanation } = cases.find(({ verdict }) => verdict !== 'AC') ?? rule('AC');
    return { verdict, explanation, cases };
  });
}
