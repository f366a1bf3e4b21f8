import type { LanguageId } from '@/judge/contract/language';
import type { Verdict } from '@/judge/contract/verdict';
import { type Page, type PageRequest, toPage } from '../base/paging';
import { Refusal } from '../base/refusal';
import type { Queries } from '../db/database';
import type { Rejudge as RejudgeRow } from '../db/generated/client';
import { languageStatus } from '../jobs/availability';
import { enqueueRejudges } from '../jobs/job-rows';
import type { OpenProblem } from '../problems/open-problem';
import type { NewRejudge, Rejudge, VerdictChange } from '../schemas';
import { type JudgementDetails, needsOf } from './judgements';

/** Each transaction is short, so that live submissions get through between them. */
const QUEUED_AT_ONCE = 500;

async function present(
  db: Queries,
  { id, scope, createdAt, skipped }: RejudgeRow,
): Promise<Rejudge> {
  const count = (where = {}) => db.judgement.count({ where: { rejudgeId: id, ...where } });
  return {
    id,
    scope: scope as Rejudge['scope'],
    createdAt: createdAt.toISOString(),
    pending: await db.job.count({ where: { rejudgeId: id } }),
    done: await count(),
    changed: await count({ changedFrom: { not: null } }),
    failed: await count({ verdict: 'IE' }),
    skipped,
  };
}

/** Queues submissions on the current version. Their verdicts stand until new ones arrive. */
export async function startRejudge(
  { services, problemId, version }: OpenProblem,
  { scope, submission: id }: NewRejudge,
): Promise<Rejudge> {
  const { db, events, scheduler } = services;
  if (version.tests.length === 0) throw new Refusal(422, 'noTests');
  const current = scope === 'accepted' && id === undefined ? { verdict: 'AC' } : undefined;
  const chosen = await db.submission.findMany({
    where: { problemId, id, current },
    select: { id: true, language: true },
    orderBy: { id: 'asc' },
  });
  if (id !== undefined && chosen.length === 0) throw new Refusal(404, 'noSuchSubmission');
  const jobs = chosen
    .map(({ id: submissionId, language }) => ({
      submissionId,
      needs: needsOf(version, language as LanguageId),
    }))
    .filter(({ needs }) =>
      needs.every((need) => languageStatus(services, need)?.available !== false),
    );

  const rejudge = await db.rejudge.create({
    data: {
      problemId,
      scope: id === undefined ? scope : 'one',
      skipped: chosen.length - jobs.length,
    },
  });
  for (let start = 0; start < jobs.length; start += QUEUED_AT_ONCE) {
    const some = jobs
      .slice(start, start + QUEUED_AT_ONCE)
      .map((job, index) => ({ ...job, turn: start + index }));
    await db.$transaction((transaction) =>
      enqueueRejudges(transaction, rejudge.id, version.id, some),
    );
  }
  const started = await db.$transaction((transaction) => present(transaction, rejudge));
  scheduler.wake();
  events.publish('rejudges');
  return started;
}

export function listRejudges(
  { services, problemId }: OpenProblem,
  { limit, cursor }: PageRequest,
): Promise<Page<Rejudge>> {
  return services.db.$transaction(async (transaction) => {
    const rows = await transaction.rejudge.findMany({
      where: { problemId, id: { lt: cursor } },
      orderBy: { id: 'desc' },
      take: limit + 1,
    });
    const rejudges: Rejudge[] = [];
    for (const row of rows) rejudges.push(await present(transaction, row));
    return toPage(rejudges, limit, (last) => last.id);
  });
}

export async function listVerdictChanges(
  { services: { db }, problemId }: OpenProblem,
  id: string,
  { limit, cursor }: PageRequest,
): Promise<Page<VerdictChange>> {
  const rejudge =
    /^\d{1,9}$/.test(id) && (await db.rejudge.findFirst({ where: { id: Number(id), problemId } }));
  if (!rejudge) throw new Refusal(404, 'noSuchRejudge');
  const rows = await db.judgement.findMany({
    where: { rejudgeId: rejudge.id, changedFrom: { not: null }, submissionId: { gt: cursor } },
    include: { submission: { include: { user: { select: { name: true } } } } },
    orderBy: { submissionId: 'asc' },
    take: limit + 1,
  });
  const changes = rows.map(({ submission, changedFrom, verdict, details }) => ({
    submission: submission.id,
    username: submission.user.name,
    language: submission.language as LanguageId,
    before: changedFrom as Verdict,
    after: verdict as Verdict,
    test:
      (JSON.parse(details) as JudgementDetails).tests.find((test) => test.verdict !== 'AC')?.name ??
      null,
  }));
  return toPage(changes, limit, (last) => last.submission);
}
