// Looks for the smallest generated input on which a program and the reference disagree.
import { z } from 'zod';
import { parseInput } from '../contract/input/text-form';
import { answeringPrograms, answeringSchema, dataSchema, programSchema } from '../contract/job';
import { Investigation, type SearchResult } from '../counterexample/investigation';
import { dimensionsOf, spaceOf } from '../counterexample/space';
import { withComparer } from '../execution/comparer';
import { withValidators } from '../execution/validators';
import { defineKind, type JobContext, LAST_LIVE_PRIORITY } from './kind';

export type { SearchResult };

const schema = answeringSchema.extend({
  program: programSchema,
  reference: programSchema,
  generator: programSchema.optional(),
  /** One in a language that the worker lacks is passed over. */
  mistakes: z.array(z.object({ name: z.string(), program: programSchema })),
  /** A test that the program failed. Only its dimensions are used. */
  failedInput: dataSchema.optional(),
  afterPass: z.boolean().optional(),
});

export const search = defineKind({
  schema,
  priority: LAST_LIVE_PRIORITY,
  isLong: true,
  isFollowUp: true,
  store: 'search',
  programs: (job) => [job.program, ...answeringPrograms(job), job.generator],
  run: searchForCounterexample,
});

async function searchForCounterexample(
  job: z.infer<typeof schema>,
  { signal, ...resources }: JobContext,
): Promise<SearchResult> {
  const { rules, failedInput } = job;
  const space = spaceOf(rules);
  // The hidden input goes no further than this line.
  const lead = failedInput
    ? dimensionsOf(space, parseInput(await resources.data.text(failedInput), rules))
    : {};
  const context = { rules, space, resources, signal };
  return withComparer(job, resources, (compare) =>
    withValidators(job, resources, (validate) => {
      const checks = { compare, validate: job.validators?.length ? validate : null };
      const investigation = new Investigation(job, context, checks);
      return investigation.run(lead).finally(() => investigation.close());
    }),
  );
}
