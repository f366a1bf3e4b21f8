// Asks the problem's tracer how the answer to one input comes about.
import type { z } from 'zod';
import { formatInput, parseInput } from '../contract/input/text-form';
import { dataSchema, judgingSchema, programSchema, type Rejection } from '../contract/job';
import { InvalidText } from '../contract/note';
import { readReplay } from '../contract/read-replay';
import type { Replay } from '../contract/replay';
import type { JobResources } from '../execution/resources';
import { ask, toolRules } from '../execution/tools';
import { defineKind } from './kind';

const schema = judgingSchema
  .pick({ rules: true })
  .extend({ tracer: programSchema, input: dataSchema });

export const replay = defineKind({
  schema,
  priority: 30,
  programs: ({ tracer }) => [tracer],
  run: replayInput,
});

/** The tracer reads the input in its text form on stdin, and prints the replay as JSON. */
async function replayInput(
  { rules, tracer, input }: z.infer<typeof schema>,
  { data, withProgram }: JobResources,
): Promise<{ replay: Replay } | Rejection> {
  try {
    const text = formatInput(parseInput(await data.text(input), rules), rules);
    const json = await withProgram(tracer, toolRules(rules), (built) =>
      ask(built, Buffer.from(text), toolRules(rules), 'problem.tracerFailed'),
    );
    return { replay: readReplay(json) };
  } catch (error) {
    if (error instanceof InvalidText) return { rejected: { index: 0, note: error.note } };
    throw error;
  }
}
