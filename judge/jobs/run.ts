// Tries a program on inputs that its author may see, beside the reference.
import { z } from 'zod';
import {
  answeringPrograms,
  answeringSchema,
  jobTestSchema,
  type PreparedTest,
  programSchema,
  type Rejection,
} from '../contract/job';
import { type CaseResult, rule, type Ruling } from '../contract/verdict';
import { rejectsItself, withComparer } from '../execution/comparer';
import type { JobResources } from '../execution/resources';
import { showCase } from '../execution/show-case';
import { tryInOrder } from '../execution/try-in-order';
import { defineKind } from './kind';
import { prepareTests } from './prepare';

/** A case with no expected answer is validated, and the reference answers it. */
export const caseSchema = jobTestSchema
  .omit({ name: true, sample: true })
  .partial({ expected: true });

const schema = answeringSchema.extend({ program: programSchema, cases: z.array(caseSchema) });
type RunJob = z.infer<typeof schema>;

interface RunResult extends Ruling {
  cases: CaseResult[];
}

export const run = defineKind({
  schema,
  priority: 10,
  programs: (job) => [job.program, ...answeringPrograms(job)],
  run: runCases,
});

type Resolved = { tests: PreparedTest[] } | Rejection;

/** A reference that throws, or that returns no answer, says that the problem has no such input. */
function explainRefusal({ rejected }: Rejection): Rejection {
  const { key, params } = rejected.note;
  const isRefused =
    key === 'problem.referenceFailed' && (params?.verdict === 'RE' || params?.verdict === 'WA');
  return { rejected: isRefused ? { ...rejected, note: { key: 'input.refused' } } : rejected };
}

async function answerByReference(job: RunJob, resources: JobResources): Promise<Resolved> {
  const { cases, reference, rules, validators } = job;
  const drafts = cases.map(({ input }) => ({ input }));
  const prepared = await prepareTests({ rules, reference, validators, drafts }, resources);
  if ('rejected' in prepared) return explainRefusal(prepared);
  if (rules.comparison.rule !== 'checker') return prepared;
  return withComparer(job, resources, async (compare) => {
    for (const [index, { input, expected }] of prepared.tests.entries()) {
      if (await rejectsItself(compare, { input: () => input, expected }))
        return { rejected: { index, note: { key: 'problem.needsAnswerFile' } } };
    }
    return prepared;
  });
}

export async function resolveCases(job: RunJob, resources: JobResources): Promise<Resolved> {
  const tests: PreparedTest[] = [];
  for (const { input, expected } of job.cases) {
    if (!expected) return answerByReference(job, resources);
    tests.push({
      input: await resources.data.text(input),
      expected: await resources.data.text(expected),
    });
  }
  return { tests };
}

/** Unlike judging, a run goes on after a failure, so that every case can be looked at. */
async function runCases(job: RunJob, resources: JobResources): Promise<RunResult | Rejection> {
  const { program, rules } = job;
  const resolved = await resolveCases(job, resources);
  if ('rejected' in resolved) return resolved;

  return resources.withLearnersProgram(program, rules, async (built) => {
    if ('verdict' in built) return { ...built, cases: [] };
    const cases: CaseResult[] = [];
    await withComparer(job, resources, async (compare) => {
      const loaders = resolved.tests.map(({ input, expected }, index) => async () => ({
        encodedInput: await resources.data.encodedInput({ text: input }, rules),
        input: () => input,
        expected,
        comparison: job.cases[index].comparison,
        visibleAnswer: job.cases[index].shownAnswer ?? expected,
      }));
      for await (const { outcome, decision } of tryInOrder(
        { built, rules, compare },
        loaders,
        resources,
      )) {
        const texts = {
          ...resolved.tests[cases.length],
          shownAnswer: job.cases[cases.length].shownAnswer,
        };
        cases.push(showCase(texts, outcome, decision));
      }
    });
    const { verdict, explanation } = cases.find(({ verdict }) => verdict !== 'AC') ?? rule('AC');
    return { verdict, explanation, cases };
  });
}
