// Changing one test. An edit is merged with what others have saved since it began.
import { isDeepStrictEqual } from 'node:util';
import { Refusal } from '../base/refusal';
import { readBlobText } from '../db/blobs';
import { mergeRecord } from '../merge/merge';
import type { OpenProblem } from '../problems/open-problem';
import { basisOf } from '../problems/programs';
import { findVersion, readTestData, type StoredTest, withData } from '../problems/versions';
import type { EditedTest, NewTest, TestChange } from '../schemas';
import { changeTests, refuseTwin, requireBasis } from './change-tests';
import { findTest, readTest } from './read';
import { checkSampleSize, type Staged, stageTests } from './staging';
import { toGiven } from './tests';

/** An answer belongs to its input, so the two are one part. */
function partsOf({ name, sample, inputHash, expectedHash }: StoredTest) {
  return { name, sample, data: { inputHash, expectedHash } };
}

function merge(base: StoredTest, mine: StoredTest, theirs: StoredTest): StoredTest {
  const { value, conflicts } = mergeRecord({
    base: partsOf(base),
    mine: partsOf(mine),
    theirs: partsOf(theirs),
  });
  if (conflicts.length > 0) throw new Refusal(409, 'testConflict');
  return { ...withData(theirs, value.data), name: value.name, sample: value.sample };
}

/** The test as the edit found it. */
async function findBase(opened: OpenProblem, id: string, number?: number): Promise<StoredTest> {
  const { services, problemId, version } = opened;
  const current = findTest(version.tests, id);
  if (number === undefined) return current;
  const where = { problemId, number, tests: { some: { id } } };
  if ((await services.db.problemVersion.count({ where })) === 0)
    throw new Refusal(409, 'testConflict');
  return findTest((await findVersion(services.db, where)).tests, id);
}

/** The problem as it would be without one test, for what is to take that test's place. */
export function withoutTest(opened: OpenProblem, id: string): OpenProblem {
  const tests = opened.version.tests.filter((test) => test.id !== id);
  return { ...opened, version: { ...opened.version, tests } };
}

export function stageReplacement(opened: OpenProblem, id: string, given: NewTest): Promise<Staged> {
  const { comparison } = findTest(opened.version.tests, id);
  return stageTests(withoutTest(opened, id), [{ ...toGiven(given), comparison }], 1);
}

/** Two that share a name from before it was refused may keep it. */
function refuseTakenName(tests: StoredTest[], { id, name }: StoredTest): void {
  if (tests.some((test) => test.id !== id && test.name.normalize() === name.normalize()))
    throw new Refusal(409, 'testNameTaken', { params: { name } });
}

export async function updateTest(
  opened: OpenProblem,
  id: string,
  { input, expected, name, sample, revision }: TestChange,
  shown: { cut: boolean },
): Promise<EditedTest> {
  const { db } = opened.services;
  const base = await findBase(opened, id, revision);
  let mine = { ...base, name: name || base.name, sample: sample ?? base.sample };
  const changesData = input !== undefined || typeof expected === 'string';
  if (changesData) {
    const given = { input: input ?? (await readBlobText(db, base.inputHash)), expected };
    mine = withData(mine, (await stageReplacement(opened, id, given)).tests[0]);
  }
  const foreseen = merge(base, mine, findTest(opened.version.tests, id));
  if (foreseen.sample) checkSampleSize(foreseen.name, await readTestData(db, foreseen));

  const saved = await changeTests(opened, (version) => {
    const { tests } = version;
    const theirs = findTest(tests, id);
    const merged = merge(base, mine, theirs);
    // A sample's size was checked on what was foreseen.
    if (merged.sample && !isDeepStrictEqual({ ...merged, name }, { ...foreseen, name }))
      throw new Refusal(409, 'problemChanged');
    if (changesData) requireBasis(version, basisOf(opened.version));
    if (merged.inputHash !== theirs.inputHash) refuseTwin(tests, merged);
    if (merged.name !== theirs.name) refuseTakenName(tests, merged);
    tests[tests.indexOf(theirs)] = merged;
    return { ...version, number: version.number + 1 };
  });
  return readTest({ ...opened, version: saved }, id, shown);
}
