import type { LanguageId } from '@/judge/contract/language';
import type { Person } from '../accounts/person';
import type { Queries } from '../db/database';
import type { Draft as DraftRow, Prisma } from '../db/generated/client';
import type { DraftToSave, SavedDraft, WorkOwner } from '../schemas';
import type { Services } from '../services';
import { checkSourceSize } from '../submissions/source';
import { findReadableKey, findWork, nextRevision, NO_EXAM, shownWith } from './guards';
import { addVersion, keepReplaced } from './history';

/** One for each language, last edited first. An exam's stands in where there is none outside exams. */
async function readDrafts(db: Queries, where: Prisma.DraftWhereInput): Promise<DraftRow[]> {
  const rows = await db.draft.findMany({ where, orderBy: { updatedAt: 'desc' } });
  return rows.filter((row) => {
    const rivals = rows.filter(({ language }) => language === row.language);
    return row === (rivals.find(({ examId }) => examId === NO_EXAM) ?? rivals[0]);
  });
}

/** A person's unsubmitted code for a problem, the most recently edited language first. */
export async function listDrafts(
  services: Services,
  person: Person,
  slug: string,
  owner: WorkOwner,
): Promise<SavedDraft[]> {
  const { db } = services;
  const key = await findReadableKey(services, person, slug, owner);
  const drafts = await readDrafts(db, shownWith(key));
  const conflicts = await db.draftVersion.findMany({
    where: { ...key, reason: 'conflict' },
    select: { language: true },
  });
  return drafts.map(({ language, source, revision }) => ({
    language: language as LanguageId,
    source,
    revision,
    hasConflict: conflicts.some((conflict) => conflict.language === language),
  }));
}

/** The first save after an exam's end sets aside what was there, so that the teacher can tell them apart. */
function keptInTime(
  stored: DraftRow | undefined,
  endsAt: Date | null,
  savedAt: Date,
): Partial<Pick<DraftRow, 'sourceInTime' | 'savedInTimeAt'>> {
  if (!endsAt || savedAt < endsAt) return { sourceInTime: null, savedInTimeAt: null };
  if (!stored || stored.updatedAt >= endsAt) return {};
  return { sourceInTime: stored.source, savedInTimeAt: stored.updatedAt };
}

export async function saveDraft(
  services: Services,
  person: Person,
  slug: string,
  { language, source, revision: edited, replaces, ...owner }: DraftToSave,
  savedAt: Date,
): Promise<void> {
  checkSourceSize(source);
  const work = await findWork(services, person, slug, owner);
  const key = { ...work.key, language };
  await services.db.$transaction(async (transaction) => {
    const shown = work.isInReach ? { ...shownWith(work.key), language } : key;
    const stored = (await readDrafts(transaction, shown)).at(0);
    const revision = nextRevision(
      stored ? { text: stored.source, revision: stored.revision } : null,
      { text: source, revision: edited },
    );
    if (revision === null) return;
    if (stored && replaces && ![source, ...replaces].includes(stored.source))
      await addVersion(transaction, key, stored.source, 'conflict');
    else if (stored) {
      const wasSeen = edited !== undefined || replaces !== undefined;
      await keepReplaced(transaction, key, { before: stored.source, after: source, wasSeen });
    }
    const saved = { source, revision, updatedAt: savedAt };
    await transaction.draft.upsert({
      where: { userId_problemId_examId_language: key },
      create: { ...key, ...saved },
      update: { ...saved, ...keptInTime(stored, work.endsAt, savedAt) },
      select: { revision: true },
    });
  });
}
