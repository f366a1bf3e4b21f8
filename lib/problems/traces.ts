import type { Data } from '@/judge/contract/job';
import type { Trace } from '@/judge/contract/trace';
import type { Person } from '../accounts/accounts';
import { askOnce } from '../queue/remembered';
import { Refusal } from '../refusal';
import type { Services } from '../services';
import { findProblem } from './problems';
import { currentVersion, type Version } from './versions';

async function trace(
  services: Services,
  { rules, programs: { tracer } }: Version,
  input: Data,
  userId: string | null,
): Promise<Trace> {
  if (!tracer) throw new Refusal(404, 'noTracer');
  const result = await askOnce(services, { kind: 'trace', rules, tracer, input }, userId);
  if ('rejected' in result) throw new Refusal(422, 'invalidInput', { note: result.rejected.note });
  return result.trace;
}

export async function traceInput(
  services: Services,
  person: Person,
  slug: string,
  text: string,
): Promise<Trace> {
  const { id } = await findProblem(services, slug, person);
  return trace(services, await currentVersion(services.db, id), { text }, person.id);
}

/** Samples count from 1. */
export async function traceSample(
  services: Services,
  person: Person | null,
  slug: string,
  number: number,
): Promise<Trace> {
  const { id } = await findProblem(services, slug, person);
  const version = await currentVersion(services.db, id);
  const sample = version.tests
    .filter((test) => test.sample)
    .find((_test, index) => index + 1 === number);
  if (!sample) throw new Refusal(404, 'noSuchTest');
  return trace(services, version, { hash: sample.inputHash }, null);
}
