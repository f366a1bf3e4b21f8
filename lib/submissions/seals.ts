// What an examinee submits is sealed until the exam has ended for everyone: no standing counts it,
// and no public list has it. The mark is only a copy of what the sets say, and follows them both ways.
import { setImmediate as letOthersRun, setTimeout as sleep } from 'node:timers/promises';
import groupBy from 'lodash/groupBy.js';
import { STAFF_IDS } from '../access/filters';
import { isRunning } from '../access/set-rules';
import type { Queries } from '../db/database';
import { Prisma } from '../db/generated/client';
import type { Services } from '../services';
import type { Owned } from '../standings/compute';
import { recomputeStanding } from '../standings/standings';

const RETRY_MS = 5000;

/** The ids of the exams that still run, and of those whose help is closed, which includes them. */
async function readExams(db: Queries): Promise<Record<'running' | 'closed', number[]>> {
  const exams = await db.problemSet.findMany({
    where: { kind: 'exam', OR: [{ classId: null }, { class: { archivedAt: null } }] },
  });
  const now = new Date();
  const running = exams.filter((exam) => isRunning(exam, now));
  const closed = exams.filter((exam) => running.includes(exam) || !exam.releasedAt);
  return { running: running.map(({ id }) => id), closed: closed.map(({ id }) => id) };
}

/** Whether the submission `s` was made to one of these exams, by an examinee who had started it. */
function isMadeIn(examIds: number[]): Prisma.Sql {
  return Prisma.sql`EXISTS (
    SELECT 1 FROM "SetProblem" p JOIN "ProblemSet" e ON e."id" = p."setId"
    WHERE e."id" IN (${Prisma.join([0, ...examIds])})
      AND p."problemId" = s."problemId" AND e."opensAt" <= s."createdAt"
      AND s."userId" NOT IN (${STAFF_IDS})
      AND (e."classId" IS NULL OR EXISTS (
        SELECT 1 FROM "Membership" m
        WHERE m."classId" = e."classId" AND m."userId" = s."userId" AND m."role" = 'learner'))
      AND (e."durationMinutes" IS NULL OR EXISTS (
        SELECT 1 FROM "Sitting" t
        WHERE t."setId" = e."id" AND t."userId" = s."userId" AND t."startedAt" <= s."createdAt")))`;
}

async function wasMadeIn(db: Queries, id: number, examIds: number[]): Promise<boolean> {
  if (examIds.length === 0) return false;
  const rows = await db.$queryRaw<unknown[]>`
    SELECT 1 FROM "Submission" s WHERE s."id" = ${id} AND ${isMadeIn(examIds)}`;
  return rows.length > 0;
}

/** Whether a submission was made in an exam that the teacher has not released. */
export async function isExamWork(db: Queries, id: number): Promise<boolean> {
  return wasMadeIn(db, id, (await readExams(db)).closed);
}

/**
 * For the transaction that stores a submission or its verdict. Returns whether it is sealed now. If that
 * changes the mark of one that has a verdict, the caller recomputes its standing.
 */
export async function updateSeal(transaction: Queries, id: number): Promise<boolean> {
  const isSealed = await wasMadeIn(transaction, id, (await readExams(transaction)).running);
  await transaction.submission.updateMany({
    where: { id, isSealed: !isSealed },
    data: { isSealed },
  });
  return isSealed;
}

/** Those whose mark no longer says what the sets do. */
async function findOutdated(db: Queries): Promise<(Owned & { id: number })[]> {
  const { running } = await readExams(db);
  return db.$queryRaw`
    SELECT s."id", s."userId", s."problemId" FROM "Submission" s
    WHERE s."isSealed" = ${true} AND NOT ${isMadeIn(running)}
    UNION ALL
    SELECT s."id", s."userId", s."problemId" FROM "Submission" s
    WHERE s."problemId" IN (
        SELECT q."problemId" FROM "SetProblem" q WHERE q."setId" IN (${Prisma.join([0, ...running])}))
      AND NOT s."isSealed" AND ${isMadeIn(running)}`;
}

/** A transaction takes one person's work on one problem, and decides anew, so processes may race. */
export async function updateSeals(
  { db, events }: Pick<Services, 'db' | 'events'>,
  signal?: AbortSignal,
): Promise<void> {
  const outdated = await findOutdated(db);
  const groups = groupBy(outdated, ({ userId, problemId }) => `${userId} ${problemId}`);
  for (const submissions of Object.values(groups)) {
    if (signal?.aborted) return;
    await db.$transaction(async (transaction) => {
      for (const { id } of submissions) await updateSeal(transaction, id);
      await recomputeStanding(transaction, submissions[0].userId, submissions[0].problemId);
    });
    await letOthersRun();
  }
  if (outdated.length === 0) return;
  events.publish('leaderboard');
  events.publish('submissions');
}

/** Now, and whenever sets change or the clock ends one. Returns the function that stops it. */
export function keepSealsCurrent(
  services: Pick<Services, 'db' | 'events' | 'log'>,
): () => Promise<void> {
  const stopping = new AbortController();
  const { signal } = stopping;

  async function updateUntilDone(): Promise<void> {
    while (!signal.aborted) {
      try {
        return await updateSeals(services, signal);
      } catch (err) {
        services.log.error({ err }, 'The seals of exam work could not be updated');
        await sleep(RETRY_MS, null, { signal }).catch(() => {});
      }
    }
  }
  async function run(): Promise<void> {
    for await (const _change of services.events.changes('sets', signal)) await updateUntilDone();
  }

  const running = run();
  return () => {
    stopping.abort();
    return running;
  };
}
