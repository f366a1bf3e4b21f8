// Inputs that a problem's author should look at: those that a learner calls impossible, and those on
// which the problem's own correct solutions disagree.
import type { Disagreement } from '@/judge/counterexample/panel';
import { type Page, type PageRequest, toPage } from '../base/paging';
import { Refusal } from '../base/refusal';
import { readBlobText, storeBlob } from '../db/blobs';
import type { Database } from '../db/database';
import type { InputReport, NewInputReport } from '../schemas';
import type { AdminCall, OpenProblem } from './open-problem';
import { findProblem } from './problems';
import { currentVersion } from './versions';

/** Reporting an input again only changes the comment, so a closed report stays closed. */
export async function reportInput(
  { services, person }: Pick<AdminCall, 'services' | 'person'>,
  slug: string,
  { input, comment }: NewInputReport,
): Promise<void> {
  const { db, limits } = services;
  const { id: problemId } = await findProblem(services, slug, person);
  await limits.reports.take(person.id);
  const key = { problemId, userId: person.id, inputHash: await storeBlob(db, input) };
  const { number: version } = await currentVersion(db, problemId);
  await db.inputReport.upsert({
    where: { problemId_userId_inputHash: key },
    create: { ...key, version, comment },
    update: comment ? { comment } : {},
  });
}

/** A solution has one open report at most, and none again for a version once that is closed. */
export async function reportDisagreements(
  db: Database,
  problemId: number,
  version: number,
  disagreements: Disagreement[],
): Promise<void> {
  for (const { input, solution, ...answers } of disagreements) {
    const key = { problemId, solution, version };
    const inputHash = await storeBlob(db, input);
    await db.$transaction(async (transaction) => {
      const later = { ...key, version: { gte: version } };
      if ((await transaction.inputReport.count({ where: later })) > 0) return;
      await transaction.inputReport.deleteMany({ where: { ...key, version: { lt: version } } });
      await transaction.inputReport.upsert({
        where: { problemId_solution_version: key },
        create: { ...key, inputHash, answers: JSON.stringify(answers) },
        update: {},
      });
    });
  }
}

/** The open ones, oldest first. */
export async function listReports(
  { services: { db }, problemId, version }: OpenProblem,
  { limit, cursor }: PageRequest,
): Promise<Page<InputReport>> {
  const rows = await db.inputReport.findMany({
    where: { problemId, isOpen: true, id: { gt: cursor } },
    include: { user: { select: { name: true } } },
    orderBy: { id: 'asc' },
    take: limit + 1,
  });
  const reports: InputReport[] = [];
  for (const { id, user, comment, solution, answers, ...row } of rows) {
    const found = JSON.parse(answers) as Omit<Disagreement, 'solution' | 'input'>;
    reports.push({
      id,
      input: await readBlobText(db, row.inputHash),
      createdAt: row.createdAt.toISOString(),
      isOutdated: row.version !== version.number,
      username: user?.name ?? null,
      comment,
      disagreement: solution === null ? null : { solution, ...found },
    });
  }
  return toPage(reports, limit, ({ id }) => id);
}

export async function closeReport({ services, problemId }: OpenProblem, id: string): Promise<void> {
  const where = { problemId, id: /^\d{1,9}$/.test(id) ? Number(id) : -1 };
  const { count } = await services.db.inputReport.updateMany({ where, data: { isOpen: false } });
  if (count === 0) throw new Refusal(404, 'noSuchReport');
}

/** By the problem's id. One that has none is left out. */
export async function countOpenReports(db: Database): Promise<Map<number, number>> {
  const groups = await db.inputReport.groupBy({
    by: ['problemId'],
    where: { isOpen: true },
    _count: true,
  });
  return new Map(groups.map(({ problemId, _count }) => [problemId, _count]));
}
