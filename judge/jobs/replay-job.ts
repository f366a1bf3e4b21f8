import { formatInput, parseInput } from '../contract/input/text-form';
import type { JobResult, ReplayJob } from '../contract/job';
import { InvalidText } from '../contract/note';
import { type Replay, replaySchema } from '../contract/replay';
import type { JobResources } from '../execution/resources';
import { ask, toolRules } from '../execution/tools';

const LARGEST_REPLAY_BYTES = 4 * 1024 * 1024;

function readReplay(json: string): Replay {
  const refuse = (verdict: string) =>
    new InvalidText({ key: 'problem.tracerFailed', params: { verdict } });
  if (json.length > LARGEST_REPLAY_BYTES) throw refuse('OLE');
  try {
    return replaySchema.parse(JSON.parse(json));
  } catch {
    throw refuse('WA');
  }
}

/** The tracer reads the input in its text form on stdin, and prints the replay as JSON. */
export async function replayInput(
  { rules, tracer, input }: ReplayJob,
  { data, withProgram }: JobResources,
): Promise<JobResult<'trace'>> {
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
