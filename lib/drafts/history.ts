import orderBy from 'lodash/orderBy.js';
import uniqBy from 'lodash/uniqBy.js';
import type { LanguageId } from '@/judge/contract/language';
import type { Person } from '../accounts/person';
import { MAX_DRAFT_VERSIONS } from '../base/limits';
import type { Queries } from '../db/database';
import type { DraftVersion, DraftVersionToKeep, WorkOwner } from '../schemas';
import type { Services } from '../services';
import { checkSourceSize } from '../submissions/source';
import { findReadableKey, findWork, shownWith, type WorkKey } from './guards';

const VERSION_EVERY_MS = 5 * 60_000;

type DraftKey = WorkKey & { language: LanguageId };
type Reason = DraftVersionToKeep['reason'];

/** The history holds each text once, under its latest reason. */
export async function addVersion(
  db: Queries,
  key: DraftKey,
  source: string,
  reason: Reason,
): Promise<void> {
  await db.draftVersion.deleteMany({ where: { ...key, source } });
  await db.draftVersion.create({ data: { ...key, source, reason }, select: { id: true } });
  const surplus = await db.draftVersion.findMany({
    where: { ...key, reason },
    orderBy: { id: 'desc' },
    skip: MAX_DRAFT_VERSIONS,
    select: { id: true },
  });
  await db.draftVersion.deleteMany({ where: { id: { in: surplus.map(({ id }) => id) } } });
}

/** As when all is selected and pasted over. Typing changes a line or two between saves. */
function losesMuch(before: string, after: string): boolean {
  const remaining = new Set(after.split('\n'));
  const lines = before.split('\n').filter((line) => line.trim() !== '');
  const lost = lines.filter((line) => !remaining.has(line)).length;
  return lost >= 5 || (lost >= 2 && lost > lines.length / 2);
}

/**
 * Keeps what a save replaces: always if the save was made without having seen it, and otherwise
 * now and then, or when much of it goes.
 */
export async function keepReplaced(
  db: Queries,
  key: DraftKey,
  { before, after, wasSeen }: { before: string; after: string; wasSeen: boolean },
): Promise<void> {
  if (before === after || before.trim() === '') return;
  if (wasSeen && !losesMuch(before, after)) {
    const keptAt = { gt: new Date(Date.now() - VERSION_EVERY_MS) };
    if ((await db.draftVersion.count({ where: { ...key, keptAt } })) > 0) return;
  }
  const kept = await db.draftVersion.findFirst({
    where: { ...key, source: before },
    select: { reason: true },
  });
  const reason = (kept?.reason as Reason | undefined) ?? 'earlier';
  await addVersion(db, key, before, wasSeen || reason === 'conflict' ? reason : 'replaced');
}

export async function keepDraftVersion(
  services: Services,
  person: Person,
  slug: string,
  { language, source, reason, ...owner }: DraftVersionToKeep,
): Promise<void> {
  checkSourceSize(source);
  const key = { ...(await findWork(services, person, slug, owner)).key, language };
  await services.db.$transaction((transaction) => addVersion(transaction, key, source, reason));
}

/** Newest first. Outside exams it has the drafts of those that are over, and their versions. */
export async function listDraftVersions(
  services: Services,
  person: Person,
  slug: string,
  { language, ...owner }: WorkOwner & { language: LanguageId },
): Promise<DraftVersion[]> {
  const { db } = services;
  const key = await findReadableKey(services, person, slug, owner);
  const where = { ...shownWith(key), language };
  const versions = await db.draftVersion.findMany({ where, orderBy: { id: 'desc' } });
  const ofExams = await db.draft.findMany({ where: { ...where, NOT: { examId: key.examId } } });
  const present = (source: string, reason: DraftVersion['reason'], keptAt: Date) => ({
    language,
    source,
    reason,
    keptAt: keptAt.toISOString(),
  });
  const isConflict = ({ examId, reason }: (typeof versions)[number]) =>
    examId === key.examId && reason === 'conflict';
  // Each text is listed once, under the first of its reasons in this order.
  const all = [
    ...versions.filter(isConflict).map((each) => present(each.source, 'conflict', each.keptAt)),
    ...ofExams.map(({ source, updatedAt }) => present(source, 'exam', updatedAt)),
    ...versions.map(({ source, examId, reason, keptAt }) =>
      present(source, examId === key.examId ? (reason as Reason) : 'earlier', keptAt),
    ),
  ];
  return orderBy(uniqBy(all, 'source'), 'keptAt', 'desc');
}
