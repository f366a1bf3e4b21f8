// Deleting tests, and bringing them back from the last version that had them.
import { Refusal } from '../base/refusal';
import { translateRemarks } from '../i18n/translate';
import { executorFor } from '../jobs/executor';
import type { OpenProblem } from '../problems/open-problem';
import { basisOf } from '../problems/programs';
import { reviseAnswers } from '../problems/revise-answers';
import { passedByReference } from '../problems/try-reference';
import { findVersion, type StoredTest, type Version } from '../problems/versions';
import type { AddedTests, TestDeletion, TestSummary } from '../schemas';
import { changeTests, refuseTwin, requireBasis } from './change-tests';
import { placeAmong } from './order';
import { findTest, summarise } from './read';
import { inputCounter } from './room';
import { fitAmong, type Staged, toStored } from './staging';

const LISTED_DELETIONS = 20;
const LISTED_FOR_MS = 30 * 24 * 60 * 60 * 1000;

/** Those that someone has deleted already are passed over. */
export function deleteTests(opened: OpenProblem, ids: string[]): Promise<TestDeletion> {
  const { problemId } = opened;
  const doomed = new Set(ids);
  return changeTests(opened, async (version, transaction) => {
    const deleted = version.tests.filter(({ id }) => doomed.has(id));
    if (deleted.length === 0) throw new Refusal(404, 'noSuchTest');
    version.tests = version.tests.filter(({ id }) => !doomed.has(id));
    const { state } = await transaction.problem.findUniqueOrThrow({ where: { id: problemId } });
    if (version.tests.length === 0 && state === 'published') throw new Refusal(422, 'lastTest');

    const shared = { problemId, version: version.number, deletedAt: new Date() };
    await transaction.deletedTest.createMany({
      data: deleted.map(({ id, name }) => ({ ...shared, id, name })),
    });
    return {
      id: version.number,
      count: deleted.length,
      name: deleted[0].name,
      deletedAt: shared.deletedAt.toISOString(),
    };
  });
}

/** The latest that are not undone, newest first. */
export async function listDeletions({ services, problemId }: OpenProblem): Promise<TestDeletion[]> {
  const deletions = await services.db.deletedTest.groupBy({
    by: ['version', 'deletedAt'],
    where: { problemId, deletedAt: { gte: new Date(Date.now() - LISTED_FOR_MS) } },
    _count: true,
    _min: { name: true },
    orderBy: { version: 'desc' },
    take: LISTED_DELETIONS,
  });
  return deletions.map(({ version, deletedAt, _count, _min }) => ({
    id: version,
    count: _count,
    name: _min.name ?? '',
    deletedAt: deletedAt.toISOString(),
  }));
}

/** Tests of an earlier version, answered anew if the problem has changed since. */
function bringUpToDate(
  opened: OpenProblem,
  last: Version,
  tests: StoredTest[],
): Promise<StoredTest[]> {
  const { services, admin, version, progress } = opened;
  const count = inputCounter(version.tests);
  for (const { inputHash } of tests) count(inputHash);
  return basisOf(last) === basisOf(version)
    ? passedByReference(executorFor(services, admin.id, 'prepare', progress.signal), version, tests)
    : reviseAnswers(opened, { ...last, tests }, version);
}

/** Puts them back in their places. An input that has become a test again is skipped. */
function putBack(version: Version, last: Version, tests: StoredTest[]): Staged {
  const present = new Set(version.tests.map(({ id }) => id));
  const absent = tests.filter(({ id }) => !present.has(id));
  const fitted = fitAmong(version.tests, {
    tests: absent.map((test) => ({ ...test, origin: test.name })),
    warnings: [],
  });
  const order = last.tests.map(({ id }) => id);
  version.tests = placeAmong(version.tests, fitted.tests.map(toStored), order);
  return fitted;
}

export async function restoreTest(opened: OpenProblem, id: string): Promise<TestSummary> {
  const { services, problemId } = opened;
  const { db } = services;
  const where = { problemId, tests: { some: { id } } };
  if ((await db.problemVersion.count({ where })) === 0) throw new Refusal(404, 'noSuchTest');
  const last = await findVersion(db, where);
  const [test] = await bringUpToDate(opened, last, [findTest(last.tests, id)]);
  const restored = await changeTests(opened, async (version, transaction) => {
    requireBasis(version, basisOf(opened.version));
    refuseTwin(version.tests, test);
    putBack(version, last, [test]);
    await transaction.deletedTest.deleteMany({ where: { problemId, id } });
    return findTest(version.tests, id);
  });
  return (await summarise(db, [restored]))[0];
}

export async function undoDeletion(opened: OpenProblem, id: string): Promise<AddedTests> {
  const { services, problemId, locale } = opened;
  const { db } = services;
  const where = { problemId, version: /^\d{1,9}$/.test(id) ? Number(id) : 0 };
  const rows = await db.deletedTest.findMany({ where, select: { id: true } });
  if (rows.length === 0) throw new Refusal(404, 'noSuchDeletion');
  const ids = new Set(rows.map((row) => row.id));
  const last = await findVersion(db, { problemId, number: where.version });
  const deleted = last.tests.filter((test) => ids.has(test.id));
  const current = await bringUpToDate(opened, last, deleted);
  const { tests, warnings } = await changeTests(opened, async (version, transaction) => {
    requireBasis(version, basisOf(opened.version));
    const { count } = await transaction.deletedTest.deleteMany({ where });
    if (count !== ids.size) throw new Refusal(409, 'problemChanged');
    return putBack(version, last, current);
  });
  return { items: await summarise(db, tests), warnings: translateRemarks(warnings, locale) };
}
