import path from 'node:path';
import { hashOf } from '@/judge/host/hash';
import { SetupError } from '@/judge/host/setup-error';
import type { Execute } from '@/judge/jobs';
import { MAX_TESTS } from '../base/limits';
import { isRefusal } from '../base/refusal';
import type { Database, Queries } from '../db/database';
import { translateNote } from '../i18n/translate';
import { renderTexts } from '../markdown/stored';
import { recomputeAllTotals } from '../standings/totals';
import { findAdditions } from './built-in-additions';
import { type ProblemFolder, readProblemFolder } from './folder';
import { prepareEach } from './prepare';
import { storePrograms } from './programs';
import { tagRows } from './tags';
import {
  appendVersion,
  currentVersion,
  newTestId,
  type StoredTest,
  storeTestData,
} from './versions';

/** A folder is loaded once, and again when it changes, unless an admin has touched its problem. */
async function needsLoading(db: Queries, slug: string, digest: string): Promise<boolean> {
  const loaded = await db.builtInProblem.findUnique({
    where: { folder: slug },
    include: { problem: true },
  });
  if (!loaded) return (await db.problem.count({ where: { slug } })) === 0;
  return loaded.digest !== digest && loaded.problem?.editedAt === null;
}

/** If no worker can run the problem's programs, or it changes meanwhile, the next start tries again. */
async function addNewTests(
  db: Database,
  folder: ProblemFolder,
  digest: string,
  execute: Execute,
): Promise<void> {
  const where = { folder: folder.slug, digest: { not: digest } };
  const problemId = (await db.builtInProblem.findFirst({ where }))?.problemId;
  if (!problemId) return;
  const version = await currentVersion(db, problemId);
  const additions = await findAdditions(db, execute, folder, problemId, version).catch(
    (error: unknown) => (isRefusal(error) ? null : Promise.reject(error as Error)),
  );
  if (!additions) return;
  const tests = [...version.tests, ...additions].slice(0, MAX_TESTS);
  await db.$transaction(async (transaction) => {
    // Written first, so that changes to one problem take turns in any database.
    await transaction.problem.update({ where: { id: problemId }, data: { editedAt: new Date() } });
    if ((await currentVersion(transaction, problemId)).id !== version.id) return;
    if (additions.length > 0) await appendVersion(transaction, problemId, { ...version, tests });
    await transaction.builtInProblem.updateMany({ where, data: { digest } });
  });
}

async function load(
  db: Database,
  folder: ProblemFolder,
  digest: string,
  execute: Execute,
): Promise<void> {
  const { slug, rules, texts } = folder;
  const tests: StoredTest[] = [];
  const preparing = prepareEach(
    { ...folder, execute },
    folder.tests,
    ({ name }, { note }) => new SetupError(`${slug}, test ${name}: ${translateNote(note, 'en')}`),
  );
  for await (const [{ name, sample }, prepared] of preparing) {
    tests.push({ id: newTestId(), name, sample, ...(await storeTestData(db, prepared)) });
  }
  const programs = await storePrograms(db, folder.programs);
  await renderTexts(db, texts);
  const { details } = folder;
  const tags = tagRows(details.tags);

  await db.$transaction(async (transaction) => {
    if (!(await needsLoading(transaction, slug, digest))) return;
    const { id: problemId } = await transaction.problem.upsert({
      where: { slug },
      create: {
        ...details,
        slug,
        state: 'published',
        texts: { create: texts },
        tags: { create: tags },
      },
      update: {
        ...details,
        revision: { increment: 1 },
        texts: { deleteMany: {}, create: texts },
        tags: { deleteMany: {}, create: tags },
      },
    });
    await appendVersion(transaction, problemId, { rules, programs, tests });
    await recomputeAllTotals(transaction);
    await transaction.builtInProblem.upsert({
      where: { folder: slug },
      create: { folder: slug, digest, problemId },
      update: { digest },
    });
  });
}

export async function loadBuiltInProblems(
  db: Database,
  { folder: problemsFolder, first }: { folder: string; first: string[] },
  execute: Execute,
  onLoading: (slug: string) => void = () => {},
): Promise<void> {
  const folders = first.map((name) => readProblemFolder(path.join(problemsFolder, name)));
  await Promise.all(
    folders.map(async (folder) => {
      const digest = hashOf(JSON.stringify(folder));
      if (!(await needsLoading(db, folder.slug, digest)))
        return addNewTests(db, folder, digest, execute);
      onLoading(folder.slug);
      await load(db, folder, digest, execute);
    }),
  );
}
