import type { LanguageId } from '@/judge/contract/language';
import type { Person } from '../accounts/person';
import type { DraftToSave, SavedDraft } from '../schemas';
import type { Services } from '../services';
import { checkSourceSize } from '../submissions/source';
import { findWorkKey, nextRevision } from './guards';
import { keepReplaced } from './history';

/** A person's unsubmitted code for a problem, the most recently edited language first. */
export async function listDrafts(
  services: Services,
  person: Person,
  slug: string,
  account?: string,
): Promise<SavedDraft[]> {
  const { db } = services;
  const key = await findWorkKey(services, person, slug, account);
  const drafts = await db.draft.findMany({ where: key, orderBy: { updatedAt: 'desc' } });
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

export async function saveDraft(
  services: Services,
  person: Person,
  slug: string,
  { language, source, revision: edited, account }: DraftToSave,
): Promise<void> {
  checkSourceSize(source);
  const key = { ...(await findWorkKey(services, person, slug, account)), language };
  const where = { userId_problemId_examId_language: { ...key, examId: 0 } };
  await services.db.$transaction(async (transaction) => {
    const stored = await transaction.draft.findUnique({ where });
    const revision = nextRevision(stored && { text: stored.source, revision: stored.revision }, {
      text: source,
      revision: edited,
    });
    if (revision === null) return;
    if (stored) {
      const change = { before: stored.source, after: source, wasSeen: edited !== undefined };
      await keepReplaced(transaction, key, change);
    }
    await transaction.draft.upsert({
      where,
      create: { ...key, source, revision },
      update: { source, revision },
      select: { revision: true },
    });
  });
}
