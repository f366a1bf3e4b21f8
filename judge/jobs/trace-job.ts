import { formatInput, parseInput } from '../contract/input/text-form';
import type { JobResult, TraceJob } from '../contract/job';
import { InvalidText } from '../contract/note';
import { type Trace, traceSchema } from '../contract/trace';
import { ask, toolRules } from './tools';
import type { Workbench } from './workbench';

const LARGEST_TRACE_BYTES = 4 * 1024 * 1024;

function readTrace(json: string): Trace {
  const refuse = (verdict: string) =>
    new InvalidText({ key: 'problem.tracerFailed', params: { verdict } });
  if (json.length > LARGEST_TRACE_BYTES) throw refuse('OLE');
  try {
    return traceSchema.parse(JSON.parse(json));
  } catch {
    throw refuse('WA');
  }
}

/** The tracer reads the input in its text form on stdin, and prints the trace as JSON. */
export async function traceInput(
  { rules, tracer, input }: TraceJob,
  { data, withProgram }: Workbench,
): Promise<JobResult<'trace'>> {
  try {
    const text = formatInput(parseInput(await data.text(input), rules), rules);
    const json = await withProgram(tracer, toolRules(rules), (built) =>
      ask(built, Buffer.from(text), toolRules(rules), 'problem.tracerFailed'),
    );
    return { trace: readTrace(json) };
  } catch (error) {
    if (error instanceof InvalidText) return { rejected: { index: 0, note: error.note } };
    throw error;
  }
}
