// Stepping through code. A recording is made when someone asks, and is not kept.
import { textOfCell } from '@/judge/contract/recording/cell-text';
import { isReturn, type Recording } from '@/judge/contract/recording/recording';
import { Timeline } from '@/judge/contract/recording/timeline';
import type { Job } from '@/judge/jobs';
import type { Person } from '../accounts/person';
import { Refusal } from '../base/refusal';
import type { Locale } from '../i18n/locale';
import { requireWorker } from '../jobs/availability';
import { executorFor } from '../jobs/executor';
import { findProblem } from '../problems/problems';
import { requireHelp } from '../problems/set-facts';
import { currentVersion } from '../problems/versions';
import type { NewRecording, RecordingView, StepsView } from '../schemas';
import type { Services } from '../services';
import { presentCase, presentExplanation } from './present';
import { prepareRun } from './runs';

const LONGEST_VALUE = 2000;
/** Spelled out, a step repeats all that did not change. */
const LONGEST_STEPS = 4_000_000;

/** With no recording, the explanation says why. */
export async function recordCode(
  services: Services,
  person: Person,
  { input, ...code }: NewRecording,
  locale: Locale,
  signal: AbortSignal,
): Promise<RecordingView> {
  const { db } = services;
  const { id: problemId } = await findProblem(services, code.problem, person);
  await requireHelp(db, person, problemId, 'steps');
  const { cases, ...run } = prepareRun(await currentVersion(db, problemId), {
    ...code,
    inputs: [input],
  });
  const job: Job<'record'> = { ...run, kind: 'record', case: cases[0] };
  requireWorker(services, job);
  await services.limits.judging.take(person.id);
  const result = await executorFor(services, person.id, undefined, signal)(job);
  // An exam may have opened meanwhile.
  await requireHelp(db, person, problemId, 'steps');
  if ('rejected' in result)
    throw new Refusal(422, 'invalidCase', { params: { number: 1 }, note: result.rejected.note });
  if ('verdict' in result)
    return { ...presentExplanation(result.explanation, locale), case: null, recording: null };
  const notes = 'reason' in result ? [result.reason] : [];
  return {
    ...presentExplanation({ notes, log: '', marks: [] }, locale),
    case: presentCase(result.case, locale),
    recording: 'recording' in result ? result.recording : null,
  };
}

function spellOut(recording: Recording): StepsView {
  const timeline = new Timeline(recording);
  const steps: StepsView['steps'] = [];
  let room = LONGEST_STEPS;
  for (const [index, step] of recording.steps.entries()) {
    if (isReturn(step)) continue;
    const variables = new Map<string, string>();
    for (const [name, cell] of timeline.frameAt(index)?.variables ?? []) {
      const text = textOfCell(timeline, index, cell, LONGEST_VALUE);
      room -= name.length + text.length + 6;
      if (room < 0) return { steps, truncated: true };
      variables.set(name, text);
    }
    steps.push({ line: step.line, variables: Object.fromEntries(variables) });
  }
  return { steps, truncated: recording.cut !== null };
}

/** Each line that was about to run, with the variables of its frame as text. */
export function stepsOf({ recording, message }: RecordingView): StepsView {
  if (!recording) throw new Refusal(422, 'notRecorded', { log: message ?? '' });
  return spellOut(recording);
}
