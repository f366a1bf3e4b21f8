// What admins do with a problem's tests. Every change makes a new version of the problem.
import type {
  AddedTest,
  AddedTests,
  NewTest,
  TestChange,
  TestDetail,
  TestSummary,
} from '../api/schemas';
import type { Queries } from '../db/database';
import { translateRemarks } from '../i18n/translate';
import type { Bench } from '../problems/bench';
import { basisOf, readData } from '../problems/programs';
import {
  appendVersion,
  currentVersion,
  findVersion,
  readTestData,
  type StoredTest,
  type Version,
} from '../problems/versions';
import { Refusal } from '../refusal';
import { detail, findTest, summarise } from './read';
import {
  checkSampleSize,
  checkTestCount,
  fitAmong,
  type GivenTest,
  type Staged,
  stageTests,
  toStored,
} from './staging';

/** Applies a change to the tests as they are now, so that two admins never undo each other. */
function changeTests<Result>(
  { services, problemId }: Bench,
  change: (version: Version, transaction: Queries) => Result | Promise<Result>,
): Promise<Result> {
  return services.db.$transaction(async (transaction) => {
    // Written first, so that changes to one problem take turns in any database.
    await transaction.problem.update({ where: { id: problemId }, data: { editedAt: new Date() } });
    const version = await currentVersion(transaction, problemId);
    const result = await change(version, transaction);
    await appendVersion(transaction, problemId, version);
    return result;
  });
}

/** An answer from a reference that has been replaced meanwhile must not be saved. */
function requireBasis(version: Version, basis: string): void {
  if (basisOf(version) !== basis) throw new Refusal(409, 'problemChanged');
}

function refuseTwin(tests: StoredTest[], { id, inputHash }: StoredTest): void {
  const twin = tests.find((test) => test.inputHash === inputHash && test.id !== id);
  if (twin) throw new Refusal(409, 'duplicateTest', { params: { name: twin.name } });
}

export function toGiven({ input, expected, name, sample }: NewTest): GivenTest {
  return { input, expected: expected ?? undefined, name: name ?? '', sample: sample ?? false };
}

/** Adds them all after the others, or none. Inputs that are tests already are skipped. */
export async function addStaged(
  bench: Bench,
  staged: Staged,
  basis = basisOf(bench.version),
): Promise<AddedTests> {
  const { tests, warnings } = await changeTests(bench, (version) => {
    requireBasis(version, basis);
    const fitted = fitAmong(version.tests, staged);
    version.tests.push(...fitted.tests.map(toStored));
    return fitted;
  });
  return {
    items: await summarise(bench.services.db, tests),
    warnings: translateRemarks(warnings, bench.locale),
  };
}

export async function addTest(bench: Bench, given: NewTest): Promise<AddedTest> {
  const staged = await stageTests(bench, [toGiven(given)], 1);
  const test = await changeTests(bench, (version) => {
    requireBasis(version, basisOf(bench.version));
    refuseTwin(version.tests, staged.tests[0]);
    const [added] = fitAmong(version.tests, staged).tests.map(toStored);
    version.tests.push(added);
    return added;
  });
  const warnings = translateRemarks(staged.warnings, bench.locale);
  return { ...(await detail(bench.services.db, test)), warnings };
}

export async function updateTest(
  bench: Bench,
  id: string,
  { input, expected, name, sample }: TestChange,
): Promise<TestDetail> {
  const { db } = bench.services;
  const before = findTest(bench.version.tests, id);
  let { inputHash, expectedHash } = before;
  const changesData = input !== undefined || typeof expected === 'string';
  if (changesData) {
    const given = toGiven({ input: input ?? (await readData(db, { hash: inputHash })), expected });
    [{ inputHash, expectedHash }] = (await stageTests(bench, [given], 1)).tests;
  }
  if (sample ?? before.sample) {
    checkSampleSize(before.name, await readTestData(db, { inputHash, expectedHash }));
  }
  const updated = await changeTests(bench, (version) => {
    const test = findTest(version.tests, id);
    Object.assign(test, { name: name || test.name, sample: sample ?? test.sample });
    if (changesData) {
      requireBasis(version, basisOf(bench.version));
      refuseTwin(version.tests, Object.assign(test, { inputHash, expectedHash }));
    }
    return test;
  });
  return detail(db, updated);
}

export function deleteTest(bench: Bench, id: string): Promise<void> {
  return changeTests(bench, async ({ tests }, transaction) => {
    tests.splice(tests.indexOf(findTest(tests, id)), 1);
    const { state } = await transaction.problem.findUniqueOrThrow({
      where: { id: bench.problemId },
    });
    if (tests.length === 0 && state === 'published') throw new Refusal(422, 'lastTest');
  });
}

/** Undoes a deletion, from the last version that had the test. It is answered anew if need be. */
export async function restoreTest(bench: Bench, id: string): Promise<TestSummary> {
  const { db } = bench.services;
  const where = { problemId: bench.problemId, tests: { some: { id } } };
  if ((await db.problemVersion.count({ where })) === 0) throw new Refusal(404, 'noSuchTest');
  const last = await findVersion(db, where);
  const test = findTest(last.tests, id);
  if (basisOf(last) !== basisOf(bench.version)) {
    const { input, expected } = await readTestData(db, test);
    const given = { input, expected: bench.version.programs.reference ? undefined : expected };
    const [{ inputHash, expectedHash }] = (await stageTests(bench, [given], 1)).tests;
    Object.assign(test, { inputHash, expectedHash, comparison: undefined });
  }
  const earlier = new Set(last.tests.slice(0, last.tests.indexOf(test)).map((other) => other.id));
  await changeTests(bench, (version) => {
    const { tests } = version;
    if (tests.some((other) => other.id === id)) return;
    requireBasis(version, basisOf(bench.version));
    refuseTwin(tests, test);
    checkTestCount(tests.length + 1);
    tests.splice(tests.findLastIndex((other) => earlier.has(other.id)) + 1, 0, test);
  });
  return (await summarise(db, [test]))[0];
}

export function reorderTests(bench: Bench, ids: string[]): Promise<void> {
  return changeTests(bench, ({ tests }) => {
    const places = new Map(ids.map((id, place) => [id, place]));
    if (ids.length !== tests.length || tests.some(({ id }) => !places.has(id))) {
      throw new Refusal(409, 'orderIncomplete');
    }
    tests.sort((one, other) => Number(places.get(one.id)) - Number(places.get(other.id)));
  });
}
