// What a language's recorder is told, and how it reports. `python/recorder.py` is the one to read first.
//
// A recorder writes its events to standard output, between the program's own, so their order is exact
// however the program prints. Before each event it flushes the language's standard streams. An event is
// MARKER, one line of JSON and a line feed, written at once and with no buffer, so a crash loses none.
//
// NEMO_RECORD is one of:
//   steps SKIP COUNT go|stop   Lets SKIP steps pass, and reports the next COUNT. If there are more, or
//                              they exceed 6 MB, it reports a cut. Then the program runs on, or exits with 0.
//   time                       Adds up, by line, the microseconds from each step to the next. After a
//                              return, the caller's line is charged again.
//   memory                     The same for the kilobytes by which the peak of memory grew.
// The last two report their totals at the first step after every 10 ms.
//
// Under NEMO_MARK_UNSET, a recorder of C or C++ fills new memory with a pattern, and shows what still has it
// as `?`. That can change what a faulty program does. Otherwise new variables are zero.
//
// A step is as in `../contract/recording/schema.ts`, less `printed`:
// - There is one before each line or statement of the learner's, one at each test of a loop, and one as
//   a function returns or the program ends. There is none in a declaration, or while an exception unwinds.
// - It has the frames and objects that differ from when they were last reported, among the globals, the
//   innermost 20 calls and all that those reach. A variable that has no value yet is left out.
// - An id stays with its object. One of up to 200 items is whole, and a longer one has its first 40.
//   Once a step has passed 10,000 items, breadth first, the rest have none.
// - A string is in JSON's quotes, and ends in `…` after 200 characters.
// - A recorder never runs the learner's code, such as a getter or a `toString`.
import { z } from 'zod';
import { cutSchema, stepSchema } from '../contract/recording/schema';

const MARKER = Buffer.from('\x1enemo');
const LINE_FEED = 10;
/** A recorder cuts itself off well before this, unless the program only poses as one. */
export const LARGEST_EVENT_BYTES = 8 * 2 ** 20;

export type Watch =
  | { kind: 'steps'; skip: number; count: number; stopsAtCut: boolean; marksUnset?: true }
  | { kind: 'time' | 'memory' };

export function watchEnv(watch: Watch): Record<string, string> {
  if (watch.kind !== 'steps') return { NEMO_RECORD: watch.kind };
  return {
    NEMO_RECORD: `steps ${watch.skip} ${watch.count} ${watch.stopsAtCut ? 'stop' : 'go'}`,
    ...(watch.marksUnset && { NEMO_MARK_UNSET: '1' }),
  };
}

const EVENT_SCHEMAS = [
  stepSchema.omit({ printed: true }),
  z.object({ cut: cutSchema }),
  z.object({ spent: z.array(z.tuple([z.int(), z.number()])), steps: z.number() }),
];
export type RecorderEvent = z.infer<(typeof EVENT_SCHEMAS)[number]>;

/** The program's own output and the events, in order. A program can write anything here, and what is no event is output. */
export function* splitEvents(stdout: Buffer): Generator<Buffer | RecorderEvent> {
  let position = 0;
  for (let start; (start = stdout.indexOf(MARKER, position)) >= 0;) {
    yield stdout.subarray(position, start);
    const end = stdout.indexOf(LINE_FEED, start);
    // The program was ended in the middle of it.
    if (end < 0) return;
    const event = readEvent(stdout.toString('utf8', start + MARKER.length, end));
    if (!event) {
      position = start;
      break;
    }
    yield event;
    position = end + 1;
  }
  yield stdout.subarray(position);
}

function readEvent(json: string): RecorderEvent | null {
  if (json.length > LARGEST_EVENT_BYTES) return null;
  try {
    const event: unknown = JSON.parse(json);
    // `parse` lists every fault, and millions of them would take all of the worker's memory.
    return EVENT_SCHEMAS.find((schema) => z.validate(schema, event))?.parse(event) ?? null;
  } catch {
    return null;
  }
}
