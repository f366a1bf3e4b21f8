import { z } from 'zod';
import type { LanguageId } from '../contract/language';
import { draw } from './draw';
import { growth } from './growth';
import { infer } from './infer';
import { judge } from './judge';
import type { Kind } from './kind';
import { prepare } from './prepare';
import { propose } from './propose';
import { record } from './record';
import { replay } from './replay';
import { run } from './run';
import { search } from './search';
import { survey } from './survey';

/** Each kind of job, by the name that it has in stored rows, the API and the metrics. */
export const JOB_KINDS = {
  run,
  judge,
  prepare,
  trace: replay,
  search,
  survey,
  infer,
  propose,
  draw,
  record,
  growth,
};

type Kinds = typeof JOB_KINDS;

export type JobKind = keyof Kinds;

export type Job<Name extends JobKind = JobKind> = {
  [Each in Name]: { kind: Each } & z.infer<Kinds[Each]['schema']>;
}[Name];

type Results = { [Name in JobKind]: Awaited<ReturnType<Kinds[Name]['run']>> };

export type JobResult<Name extends JobKind = JobKind> = Results[Name];

export type StoreOf<Name extends JobKind> = NonNullable<Kinds[Name]['store']>;

/** Runs a job, through the queue or directly. It rejects if the judge fails. */
export type Execute = <Given extends Job>(job: Given) => Promise<JobResult<Given['kind']>>;

export function kindOf({ kind }: Pick<Job, 'kind'>): Kind<object, JobResult> {
  return JOB_KINDS[kind];
}

export function languagesOf(job: Job): LanguageId[] {
  const programs = kindOf(job).programs(job);
  return [...new Set(programs.flatMap((program) => program?.language ?? []))];
}

const namedSchema = z.object({ kind: z.enum(Object.keys(JOB_KINDS) as JobKind[]) });

/** For a job that comes from another process. */
export function parseJob(received: unknown): Job {
  const named = namedSchema.safeParse(received);
  const parsed = named.success ? kindOf(named.data).schema.safeParse(received) : named;
  if (parsed.error) throw new Error(`The job is malformed:\n${z.prettifyError(parsed.error)}`);
  return { ...parsed.data, ...named.data } as Job;
}
