// Runs a program under its language's recorder.
import { StringDecoder } from 'node:string_decoder';
import type { Program } from '../contract/job';
import { MAX_STEPS, type Recording } from '../contract/recording/recording';
import type { BuiltProgram } from '../execution/built-program';
import type { Outcome } from '../execution/decide';
import {
  LARGEST_EVENT_BYTES,
  splitEvents,
  type Watch,
  watchEnv,
} from '../languages/recorder-protocol';

const LONGEST_OUTPUT = 64 * 1024;
const RECORDER_MEMORY_MB = 256;
const OUTPUT_BYTES = 32 * 2 ** 20;

/** What a run that measures had come to when it last reported. */
export interface Spending {
  byLine: Map<number, number>;
  steps: number;
}

export interface WatchedRun {
  /** Its standard output is the program's own. A crash is not explained. */
  outcome: Outcome;
  recording: Recording;
  spending: Spending;
}

export function asRecorded(program: Program): Program {
  return { ...program, variant: 'recorded' };
}

function readEvents(stdout: Buffer, skips: boolean): Omit<WatchedRun, 'outcome'> & { own: Buffer } {
  const recording: Recording = { steps: [], output: '', cut: null };
  let spending: Spending = { byLine: new Map(), steps: 0 };
  const [own, decoder] = [[] as Buffer[], new StringDecoder()];
  let eventBytes = 0;
  for (const part of splitEvents(stdout)) {
    if (Buffer.isBuffer(part)) {
      own.push(part);
      // What was printed during the steps that were let pass would fill the recording before it began.
      if (recording.cut || (skips && recording.steps.length === 0)) continue;
      recording.output += decoder.write(part.subarray(0, LONGEST_OUTPUT * 4));
      if (recording.output.length > LONGEST_OUTPUT) recording.cut = 'size';
    } else if ('spent' in part) {
      spending = { byLine: new Map(part.spent), steps: part.steps };
    } else if (!recording.cut) {
      eventBytes += JSON.stringify(part).length;
      if ('cut' in part) recording.cut = part.cut;
      else if (eventBytes > LARGEST_EVENT_BYTES) recording.cut = 'size';
      else if (recording.steps.length === MAX_STEPS) recording.cut = 'steps';
      else recording.steps.push({ ...part, printed: recording.output.length });
    }
  }
  return { recording, spending, own: Buffer.concat(own) };
}

/** `built` must come from `asRecorded`. It gets `cpuMs`, whatever the problem's limit. */
export async function watchRun(
  built: BuiltProgram,
  input: Uint8Array,
  watch: Watch,
  cpuMs: number,
): Promise<WatchedRun> {
  const outcome = await built.run(input, {
    hasty: { timeShare: cpuMs / built.limits.cpuMs },
    env: watchEnv(watch),
    limits: {
      memoryKb: (built.limits.memoryMb + RECORDER_MEMORY_MB) * 1024,
      outputBytes: OUTPUT_BYTES,
    },
  });
  const skips = watch.kind === 'steps' && watch.skip > 0;
  const { own, ...read } = readEvents(outcome.execution.stdout, skips);
  return { ...read, outcome: { ...outcome, execution: { ...outcome.execution, stdout: own } } };
}
