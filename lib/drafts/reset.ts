import type { LanguageId } from '@/judge/contract/language';
import type { Draft } from '../db/generated/client';
import { startersOf } from '../problems/problems';
import { currentVersion } from '../problems/versions';
import type { Services } from '../services';
import { keepReplaced } from './history';

/**
 * Puts starter code in these drafts, and what they held in their history. It goes in their order,
 * since the editor opens in the language that was saved last. One that was saved meanwhile stays.
 */
export async function resetDrafts(services: Services, drafts: Draft[]): Promise<void> {
  const { db } = services;
  for (const { userId, problemId, examId, language, source: before, revision } of drafts) {
    const key = { userId, problemId, examId, language: language as LanguageId };
    const { rules } = await currentVersion(db, problemId);
    const source = startersOf(services, rules)[key.language] ?? '';
    await db.$transaction(async (transaction) => {
      const { count } = await transaction.draft.updateMany({
        where: { ...key, revision },
        data: { source, revision: revision + 1 },
      });
      if (count > 0)
        await keepReplaced(transaction, key, { before, after: source, wasSeen: false });
    });
  }
}
