// A few small inputs from a sampler, for its author to look at.
import { z } from 'zod';
import { formatInput, parseInput } from '../contract/input/text-form';
import { judgingSchema, programSchema, type Rejection } from '../contract/job';
import { InvalidText } from '../contract/note';
import { drawInput } from '../counterexample/sampler/draw';
import { withDriver } from '../counterexample/sampler/protocol';
import type { JobResources } from '../execution/resources';
import { toolRules } from '../execution/tools';
import { defineKind } from './kind';

const SIZES = [1, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 8];

const schema = judgingSchema
  .pick({ rules: true })
  .extend({ sampler: programSchema, seed: z.int() });

export const draw = defineKind({
  schema,
  priority: 30,
  programs: ({ sampler }) => [sampler],
  run: drawExamples,
});

async function drawExamples(
  { rules, sampler, seed }: z.infer<typeof schema>,
  resources: JobResources,
): Promise<{ inputs: string[] } | Rejection> {
  const driven = await withDriver(sampler, resources.data);
  return resources.withProgram(driven, toolRules(rules), async (built) => {
    const inputs: string[] = [];
    try {
      for (const [index, size] of SIZES.entries()) {
        const order = { sizes: [size], seed: seed * SIZES.length + index };
        inputs.push(formatInput(parseInput(await drawInput(built, order, rules), rules), rules));
      }
      return { inputs };
    } catch (error) {
      if (!(error instanceof InvalidText)) throw error;
      return { rejected: { index: inputs.length, note: error.note, log: error.log } };
    }
  });
}
