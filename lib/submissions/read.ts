import type { LanguageId } from '@/judge/contract/language';
import type { Verdict } from '@/judge/contract/verdict';
import type { Person } from '../accounts/accounts';
import type { Draft, SubmissionSummary, SubmissionView } from '../api/schemas';
import { readBlobText } from '../db/blobs';
import type { Prisma, Submission } from '../db/generated/client';
import type { Locale } from '../i18n/locale';
import { type Page, type PageRequest, toPage } from '../paging';
import { Refusal } from '../refusal';
import type { Services } from '../services';
import type { JudgementDetails } from './judgements';
import { presentCase, presentExplanation } from './present';

const SUMMARY_RELATIONS = {
  problem: { select: { slug: true } },
  jobs: { where: { kind: 'judge' }, select: { id: true, leasedBy: true, versionId: true } },
  current: { omit: { details: true } },
} satisfies Prisma.SubmissionInclude;

type SummaryRow = Prisma.SubmissionGetPayload<{ include: typeof SUMMARY_RELATIONS }>;

function toSummary({
  id,
  problem,
  language,
  createdAt,
  jobs: [job],
  current,
}: SummaryRow): SubmissionSummary {
  return {
    id,
    problem: problem.slug,
    language: language as LanguageId,
    createdAt: createdAt.toISOString(),
    status: job ? (job.leasedBy ? 'running' : 'queued') : 'done',
    verdict: (current?.verdict ?? null) as Verdict | null,
    cpuMs: current?.cpuMs ?? null,
    memoryKb: current?.memoryKb ?? null,
  };
}

/** A submission that this person may see: their own, or any for an admin. */
export async function findSubmission(
  { db }: Services,
  id: string,
  person: Person,
): Promise<Submission> {
  const submission =
    /^\d{1,9}$/.test(id) && (await db.submission.findUnique({ where: { id: Number(id) } }));
  if (!submission) throw new Refusal(404, 'noSuchSubmission');
  if (submission.userId !== person.id && person.role !== 'admin')
    throw new Refusal(403, 'notYourSubmission');
  return submission;
}

export async function readSource(
  { db }: Services,
  { language, sourceHash }: Submission,
): Promise<Draft> {
  return { language: language as LanguageId, source: await readBlobText(db, sourceHash) };
}

export async function viewSubmission(
  { db, scheduler }: Services,
  id: number,
  locale: Locale,
): Promise<SubmissionView> {
  // One transaction, or a verdict stored between its queries would show as done with none.
  const row = await db.$transaction((transaction) =>
    transaction.submission.findUniqueOrThrow({
      where: { id },
      include: { ...SUMMARY_RELATIONS, current: true },
    }),
  );
  const job = row.jobs.at(0);
  const details = row.current ? (JSON.parse(row.current.details) as JudgementDetails) : null;
  const tests = details?.tests ?? (job ? scheduler.progressOf(job) : []);
  const versionId = row.current?.versionId ?? job?.versionId ?? 0;
  return {
    ...toSummary(row),
    ...presentExplanation(details?.explanation, locale),
    testCount: await db.testCase.count({ where: { versionId } }),
    tests,
    samples: details?.samples.map((sample) => presentCase(sample, locale)) ?? [],
  };
}

/** The submission as it is, then again after each change, until it is done. */
export async function* watchSubmission(
  services: Services,
  id: number,
  locale: Locale,
  signal: AbortSignal,
): AsyncGenerator<SubmissionView> {
  for await (const _change of services.events.changes(`submission:${id}`, signal)) {
    const view = await viewSubmission(services, id, locale);
    yield view;
    if (view.status === 'done') return;
  }
}

export async function waitForVerdict(
  services: Services,
  id: number,
  signal: AbortSignal,
): Promise<void> {
  for await (const _change of services.events.changes(`submission:${id}`, signal)) {
    if ((await services.db.job.count({ where: { submissionId: id, kind: 'judge' } })) === 0) return;
  }
}

/** A person's own submissions, newest first. */
export async function listSubmissions(
  { db }: Services,
  person: Person,
  { problem, limit, cursor }: PageRequest & { problem?: string },
): Promise<Page<SubmissionSummary>> {
  const rows = await db.$transaction((transaction) =>
    transaction.submission.findMany({
      where: { userId: person.id, problem: { slug: problem }, id: { lt: cursor } },
      include: SUMMARY_RELATIONS,
      orderBy: { id: 'desc' },
      take: limit + 1,
    }),
  );
  return toPage(rows.map(toSummary), limit, ({ id }) => id);
}
