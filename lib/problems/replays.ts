import type { Data } from '@/judge/contract/job';
import type { Replay } from '@/judge/contract/replay';
import type { Person } from '../accounts/person';
import { Refusal } from '../base/refusal';
import { askOnce } from '../jobs/remembered';
import type { Services } from '../services';
import { editorialAccessOf } from './editorial-access';
import { findProblem } from './problems';
import { requireHelp, withHelp } from './set-facts';
import { currentVersion, type Version } from './versions';

async function replay(
  services: Services,
  { rules, programs: { tracer } }: Version,
  input: Data,
  userId: string | null,
): Promise<Replay> {
  if (!tracer) throw new Refusal(404, 'noTracer');
  const result = await askOnce(services, { kind: 'trace', rules, tracer, input }, userId);
  if ('rejected' in result) throw new Refusal(422, 'invalidInput', { note: result.rejected.note });
  return result.replay;
}

/** Whatever locks the editorial, such as homework that is not yet due, locks a spoiler too. */
async function unlessLocked(
  { db }: Services,
  problemId: number,
  person: Person | null,
  shown: Replay,
): Promise<Replay> {
  if (!shown.spoiler) return shown;
  await requireHelp(db, person, problemId, 'solutions');
  if ((await editorialAccessOf(db, problemId, person)).editorial === 'locked')
    throw new Refusal(403, 'replayLocked');
  return shown;
}

export async function replayInput(
  services: Services,
  person: Person,
  slug: string,
  text: string,
): Promise<Replay> {
  const { id } = await findProblem(services, slug, person);
  const version = await currentVersion(services.db, id);
  const shown = await withHelp(services.db, person, id, 'answers', () =>
    replay(services, version, { text }, person.id),
  );
  return unlessLocked(services, id, person, shown);
}

/** Samples count from 1. */
export async function replaySample(
  services: Services,
  person: Person | null,
  slug: string,
  number: number,
): Promise<Replay> {
  const { id } = await findProblem(services, slug, person);
  const version = await currentVersion(services.db, id);
  const sample = version.tests
    .filter((test) => test.sample)
    .find((_test, index) => index + 1 === number);
  if (!sample) throw new Refusal(404, 'noSuchTest');
  const shown = await withHelp(services.db, person, id, 'answers', () =>
    replay(services, version, { hash: sample.inputHash }, null),
  );
  return unlessLocked(services, id, person, shown);
}
