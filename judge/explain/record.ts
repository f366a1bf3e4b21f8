// A recording, held against the plain run of the same program.
import type { Program } from '../contract/job';
import type { Note } from '../contract/note';
import { MAX_STEPS, type Recording } from '../contract/recording/recording';
import type { Rules } from '../contract/spec';
import { overflowsStack } from '../contract/verdict';
import type { JobResources } from '../execution/resources';
import type { Trial } from '../execution/try-test';
import { lastWords, splitTrace } from '../languages/diagnostics';
import type { Execution } from '../sandbox/sandbox';
import { asRecorded, type WatchedRun, watchRun } from './watched-run';

/** After a cut the program runs on to its answer, in a build that is many times slower. */
const SLOWDOWN = 20;
const MOST_LIMITS_OF_TIME = 5;
const RECORDING_CPU_MS = 8000;
const SPARE_CPU_MS = 300;
const TRAPPED_SIGNALS = ['SIGFPE', 'SIGSEGV'];

export type Recorded = { recording: Recording } | { reason: Note };

/** It would not end within any recording, so there is no answer to compare. */
function isUnending({ outcome, decision }: Trial): boolean {
  return (
    outcome.execution.exceeded !== null ||
    decision.verdict === 'MLE' ||
    overflowsStack(decision.explanation)
  );
}

/** A program that dies loses what it had not flushed, and a recorder flushes at every step. */
function beginAlike(one: Buffer, other: Buffer): boolean {
  const length = Math.min(one.length, other.length);
  return one.subarray(0, length).equals(other.subarray(0, length));
}

/** Only its type: the rest can name what a recorder has added to the code. */
function errorOf(execution: Execution): string | undefined {
  return splitTrace(lastWords(execution)).trace?.match(/^[\w.$]*(?:Error|Exception)\b/m)?.[0];
}

function endAlike(plain: Execution, recorded: Execution): boolean {
  // Where GCC's optimiser can prove a division by zero or a bad access, it puts a trap in its place.
  if (plain.signal === 'SIGILL' && TRAPPED_SIGNALS.includes(recorded.signal ?? '')) return true;
  const keys = ['exceeded', 'exitCode', 'signal'] as const;
  return keys.every((key) => plain[key] === recorded[key]) && errorOf(plain) === errorOf(recorded);
}

function agrees(plain: Trial, { outcome: { execution }, recording }: WatchedRun): boolean {
  const { execution: original, crash } = plain.outcome;
  if (isUnending(plain)) {
    const isUnfinished = recording.cut !== null || execution.exceeded !== null;
    const isAlike = isUnfinished || endAlike(original, execution);
    return isAlike && beginAlike(original.stdout, execution.stdout);
  }
  if (!endAlike(original, execution) || !original.report.equals(execution.report)) return false;
  return crash
    ? execution.stdout.length >= original.stdout.length &&
        beginAlike(original.stdout, execution.stdout)
    : original.stdout.equals(execution.stdout);
}

function whyNotShown(plain: Trial, { outcome }: WatchedRun): Note {
  // A write out of bounds can end one build at once, and keep another in its loop.
  const { signal, cpuMs } = plain.outcome.execution;
  const diedAtOnce = signal === 'SIGSEGV' && cpuMs < SPARE_CPU_MS;
  if (outcome.execution.exceeded && !diedAtOnce) return { key: 'recording.tooLarge' };
  return { key: isUnending(plain) ? 'recording.noAnswer' : 'recording.differs' };
}

function takeSamePath(one: Recording, other: Recording): boolean {
  const { steps } = other;
  return (
    one.steps.length === steps.length && one.steps.every(({ line }, at) => line === steps[at].line)
  );
}

/** `plain` is how the ordinary build did on the same input. */
export async function record(
  { program, rules }: { program: Program; rules: Rules },
  input: Uint8Array,
  plain: Trial,
  { languageOf, withProgram }: JobResources,
): Promise<Recorded> {
  const language = languageOf(program);
  if (!language?.isRecorded)
    return { reason: { key: 'recording.language', params: { name: language?.name ?? '' } } };
  return withProgram(asRecorded(program), rules, async (built) => {
    if ('verdict' in built) {
      const given = built.explanation.notes.find(({ key }) => key.startsWith('recording.'));
      return { reason: given ?? { key: 'recording.unsupported' } };
    }
    const { exceeded, cpuMs: plainMs } = plain.outcome.execution;
    const stopsAtCut = isUnending(plain);
    const toFinishMs = Math.min(
      stopsAtCut ? 0 : plainMs * SLOWDOWN,
      built.limits.cpuMs * MOST_LIMITS_OF_TIME,
    );
    const watch = { kind: 'steps', skip: 0, count: MAX_STEPS, stopsAtCut } as const;
    // The wall clock follows this limit, so more would only keep a sleeping program for longer.
    const cpuMs = exceeded === 'wall' ? built.limits.cpuMs : RECORDING_CPU_MS + toFinishMs;
    const watched = await watchRun(built, input, watch, cpuMs);
    const { recording } = watched;
    if (!agrees(plain, watched)) return { reason: whyNotShown(plain, watched) };
    if (recording.steps.length === 0) return { reason: { key: 'recording.empty' } };
    if (!language.hasUnsetMemory) return { recording };
    // This one can tell what was never set, unless the program depends on that.
    const againMs = watched.outcome.execution.cpuMs * 2 + SPARE_CPU_MS;
    const marked = await watchRun(built, input, { ...watch, marksUnset: true }, againMs);
    const isAlike = agrees(plain, marked) && takeSamePath(recording, marked.recording);
    return { recording: isAlike ? marked.recording : recording };
  });
}
