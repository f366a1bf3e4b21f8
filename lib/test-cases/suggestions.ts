// Inputs on which learners' stress tests broke accepted solutions, or that catch a survivor.
import { type Page, type PageRequest, toPage } from '../base/paging';
import { Refusal } from '../base/refusal';
import { readBlobExcerpt, readBlobText, storeBlob } from '../db/blobs';
import type { Database, Queries } from '../db/database';
import type { OpenProblem } from '../problems/open-problem';
import type { SuggestedTest, TestDetail } from '../schemas';
import { addTest } from './tests';

/** Returns the suggestion's id. A learner cannot bring back one that was dismissed, but a survivor does. */
export async function suggestStoredInput(
  db: Queries,
  key: { problemId: number; inputHash: string },
  source: { userId: string } | { catches: string },
): Promise<number> {
  const { id } = await db.suggestedTest.upsert({
    where: { problemId_inputHash: key },
    create: { ...key, ...source },
    update: 'catches' in source ? { isOpen: true } : {},
  });
  return id;
}

/** An input that a learner has found. */
export async function suggestTest(
  db: Database,
  problemId: number,
  input: string,
  source: { userId: string },
): Promise<void> {
  await suggestStoredInput(db, { problemId, inputHash: await storeBlob(db, input) }, source);
}

/** The open ones, oldest first, apart from any that is a test by now. */
export async function listSuggestions(
  { services: { db }, problemId, version }: OpenProblem,
  { limit, cursor }: PageRequest,
): Promise<Page<SuggestedTest>> {
  const rows = await db.suggestedTest.findMany({
    where: {
      problemId,
      isOpen: true,
      id: { gt: cursor },
      input: { inputOf: { none: { versionId: version.id } } },
    },
    include: { input: true, user: { select: { name: true } } },
    orderBy: { id: 'asc' },
    take: limit + 1,
  });
  const suggestions: SuggestedTest[] = [];
  for (const { id, input, user, catches, createdAt } of rows) {
    suggestions.push({
      id,
      input: await readBlobExcerpt(db, input.hash),
      inputBytes: input.size,
      username: user?.name ?? null,
      catches,
      createdAt: createdAt.toISOString(),
    });
  }
  return toPage(suggestions, limit, ({ id }) => id);
}

async function findSuggestion(
  { services, problemId }: OpenProblem,
  id: string,
): Promise<{ id: number; inputHash: string }> {
  const found =
    /^\d{1,9}$/.test(id) &&
    (await services.db.suggestedTest.findFirst({ where: { id: Number(id), problemId } }));
  if (!found) throw new Refusal(404, 'noSuchTest');
  return found;
}

export async function dismissSuggestion(opened: OpenProblem, id: string): Promise<void> {
  const where = { id: (await findSuggestion(opened, id)).id };
  await opened.services.db.suggestedTest.update({ where, data: { isOpen: false } });
}

/** Also one that was dismissed, or whose test was deleted: a strength report may still offer it. */
export async function acceptSuggestion(opened: OpenProblem, id: string): Promise<TestDetail> {
  const { inputHash } = await findSuggestion(opened, id);
  const test = await addTest(opened, {
    input: await readBlobText(opened.services.db, inputHash),
    name: `suggested-${id}`,
  });
  await dismissSuggestion(opened, id);
  return test;
}
