// How the time or memory of a submission grows. It is measured once, when someone first asks.
import { gaugeOf, type Growth, GROWTH_STAGES } from '@/judge/contract/growth';
import { type Job, JOB_KINDS, languagesOf } from '@/judge/jobs';
import type { Person } from '../accounts/person';
import type { Progress } from '../base/progress';
import { Refusal } from '../base/refusal';
import type { Database, Queries } from '../db/database';
import { requireWorker } from '../jobs/availability';
import { enqueue, type JobRow } from '../jobs/job-rows';
import type { JobStore } from '../jobs/stores';
import { versionById } from '../problems/versions';
import type { Services } from '../services';
import { waitForVerdict } from './read';
import { dismissedProperties, programOf, searchableOf } from './searches';

const JOB_PREFIX = 'growth-';
const PRIORITIES = { awaited: JOB_KINDS.growth.priority, unawaited: 45 };
/** A job outlives its last reader for as long as a page takes to reload. */
const UNAWAITED_MS = 3000;

/** Null if the verdict or the problem leaves nothing to measure. */
async function jobOf(db: Queries, judgementId: string): Promise<Job<'growth'> | null> {
  const { submission, versionId, verdict } = await db.judgement.findUniqueOrThrow({
    where: { id: judgementId },
    select: { submission: true, versionId: true, verdict: true },
  });
  const [gauge, searchable] = [gaugeOf(verdict), searchableOf(await versionById(db, versionId))];
  if (!gauge || !searchable) return null;
  return {
    kind: 'growth',
    ...searchable,
    program: programOf(submission),
    gauge,
    dismissed: await dismissedProperties(db, submission.problemId),
  };
}

/** Its result, or else its job. Ask in a transaction, since one becomes the other. */
async function stateOf(
  transaction: Queries,
  judgementId: string,
): Promise<{ growth?: Growth; row?: JobRow | null }> {
  const stored = await transaction.growth.findUnique({ where: { judgementId } });
  if (stored) return { growth: JSON.parse(stored.result) as Growth };
  return { row: await transaction.job.findUnique({ where: { id: JOB_PREFIX + judgementId } }) };
}

/** Returns whether that was news. */
async function mark(db: Queries, id: string, state: keyof typeof PRIORITIES): Promise<boolean> {
  const priority = PRIORITIES[state];
  const where = { id, priority: { not: priority } };
  return (await db.job.updateMany({ where, data: { priority } })).count > 0;
}

async function leave(services: Services, id: string, submissionId: number): Promise<void> {
  const { db, events, scheduler, log } = services;
  if (!(await mark(db, id, 'unawaited'))) return;
  // Anyone else who waits marks it again.
  events.publish(`submission:${submissionId}`);
  scheduler.wake();
  setTimeout(() => {
    db.job.deleteMany({ where: { id, priority: PRIORITIES.unawaited } }).then(
      () => scheduler.wake(),
      (err: unknown) => log.error({ err, jobId: id }, 'A job could not be dropped'),
    );
  }, UNAWAITED_MS).unref();
}

async function waitForGrowth(
  services: Services,
  submissionId: number,
  judgementId: string,
  { report, signal }: Progress,
): Promise<Growth> {
  const { db, events, scheduler } = services;
  const id = JOB_PREFIX + judgementId;
  const topics = [`submission:${submissionId}`, `progress:${submissionId}`] as const;
  for await (const _change of events.changes([...topics], signal)) {
    const { growth, row } = await db.$transaction((each) => stateOf(each, judgementId));
    if (growth) return growth;
    if (!row) throw new Refusal(503, 'judgeFailed');
    if (await mark(db, id, 'awaited')) scheduler.wake();
    report(scheduler.progressOf(row).length, row.leasedBy === null ? 0 : GROWTH_STAGES.length);
  }
  await leave(services, id, submissionId);
  throw signal.reason;
}

/** Waits for the verdict, and then for the measurement. One that it starts counts towards `person`'s limits. */
export async function readGrowth(
  services: Services,
  submissionId: number,
  person: Person,
  progress: Progress,
): Promise<Growth> {
  const { db, limits, scheduler } = services;
  await waitForVerdict(services, submissionId, progress.signal);
  progress.signal.throwIfAborted();
  const { current } = await db.submission.findUniqueOrThrow({
    where: { id: submissionId },
    select: { current: { select: { id: true, verdict: true, versionId: true } } },
  });
  const gauge = gaugeOf(current?.verdict ?? null);
  if (!current || !gauge) return { gauge: 'time', ending: 'otherVerdict' };
  const isKnown = async (transaction: Queries) => {
    const { growth, row } = await stateOf(transaction, current.id);
    return Boolean(growth ?? row);
  };
  if (!(await db.$transaction(isKnown))) {
    const job = await jobOf(db, current.id);
    if (!job) return { gauge, ending: 'noInputs' };
    requireWorker(services, job);
    await limits.judging.take(person.id);
    await db.$transaction(async (transaction) => {
      if (await isKnown(transaction)) return;
      await enqueue(transaction, {
        id: JOB_PREFIX + current.id,
        kind: 'growth',
        userId: person.id,
        needs: languagesOf(job),
        submissionId,
        versionId: current.versionId,
      });
    });
    scheduler.wake();
  }
  return waitForGrowth(services, submissionId, current.id, progress);
}

/** Nothing is kept of a job that the judge failed on, so it can be asked for again. */
export function growthStore({ db }: { db: Database }): JobStore<'growth'> {
  return {
    async build({ id }) {
      const job = await jobOf(db, id.slice(JOB_PREFIX.length));
      if (!job) throw new Error(`The job ${id} was queued with nothing to measure`);
      return job;
    },
    save: ({ id }, growth) =>
      db.$transaction(async (transaction) => {
        const { count } = await transaction.job.deleteMany({ where: { id } });
        if (count === 0 || !growth) return;
        const data = { judgementId: id.slice(JOB_PREFIX.length), result: JSON.stringify(growth) };
        await transaction.growth.create({ data, select: { judgementId: true } });
      }),
  };
}
