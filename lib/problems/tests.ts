// What admins do with a problem's tests. Every change makes a new version of the problem.
import { SHOWN_CHARACTERS } from '@/judge/contract/excerpt';
import { languagesOf, type PreparedTest, type PrepareJob } from '@/judge/contract/job';
import { hashOf } from '@/judge/hash';
import type { Person } from '../accounts/accounts';
import { MAX_TEST_MB } from '../api/limits';
import type { NewTest, TestChange, TestDetail, TestPreview, TestSummary } from '../api/schemas';
import { requireWorker } from '../queue/availability';
import { Refusal } from '../refusal';
import type { Services } from '../services';
import { findProblem } from './problems';
import { judgingOf } from './programs';
import {
  appendVersion,
  currentVersion,
  inJudgingOrder,
  inputSizesOf,
  newTestId,
  readTestData,
  type StoredTest,
  storeTestData,
  type Version,
} from './versions';

const MAX_TESTS = 2000;

/** A problem as an admin has it open. */
export interface TestBench {
  services: Services;
  admin: Person;
  problemId: number;
  version: Version;
}

export async function openTests(
  services: Services,
  slug: string,
  admin: Person,
): Promise<TestBench> {
  const { id: problemId } = await findProblem(services, slug, admin);
  return { services, admin, problemId, version: await currentVersion(services.db, problemId) };
}

function findTest(tests: StoredTest[], id: string): StoredTest {
  const test = tests.find((candidate) => candidate.id === id);
  if (!test) throw new Refusal(404, 'noSuchTest');
  return test;
}

function toDetail({ id, name, sample }: StoredTest, data: PreparedTest): TestDetail {
  return { id, name, sample, inputBytes: Buffer.byteLength(data.input), ...data };
}

export async function listTests({ services, version }: TestBench): Promise<TestSummary[]> {
  const sizes = await inputSizesOf(services.db, version);
  return inJudgingOrder(version.tests).map(({ id, name, sample, inputHash }) => ({
    id,
    name,
    sample,
    inputBytes: sizes.get(inputHash) ?? 0,
  }));
}

export async function readTest({ services, version }: TestBench, id: string): Promise<TestDetail> {
  const test = findTest(version.tests, id);
  return toDetail(test, await readTestData(services.db, test));
}

async function prepare(
  { services, admin, version }: TestBench,
  input: string,
  expected?: string,
): Promise<PreparedTest> {
  if (Buffer.byteLength(input) > MAX_TEST_MB * 1024 * 1024) {
    throw new Refusal(413, 'testTooLarge', { params: { limitMb: MAX_TEST_MB } });
  }
  const { reference } = version.programs;

  const drafts = [{ input: { text: input }, expected }];
  const job: PrepareJob = { kind: 'prepare', ...judgingOf(version), reference, drafts };
  requireWorker(services, languagesOf(job));
  const result = await services.scheduler.ask(job, admin.id);
  if (!result) throw new Refusal(503, 'judgeFailed');
  if ('rejected' in result) throw new Refusal(422, 'invalidInput', { note: result.rejected.note });
  return result.tests[0];
}

/** Validates an input and asks the reference, and stores nothing. */
export async function previewTest(bench: TestBench, input: string): Promise<TestPreview> {
  const prepared = await prepare(bench, input);
  const hash = hashOf(prepared.input);
  const twin = bench.version.tests.find(({ inputHash }) => inputHash === hash);
  return { ...prepared, sameAs: twin ? { id: twin.id, name: twin.name } : null };
}

/** Applies a change to the tests as they are now, so that two admins never undo each other. */
function changeTests<Result>(
  { services, problemId }: TestBench,
  change: (tests: StoredTest[]) => Result,
): Promise<Result> {
  return services.db.$transaction(async (transaction) => {
    const version = await currentVersion(transaction, problemId);
    const result = change(version.tests);
    await appendVersion(transaction, problemId, version);
    await transaction.problem.update({ where: { id: problemId }, data: { editedAt: new Date() } });
    return result;
  });
}

function checkTest(test: StoredTest, { input, expected }: PreparedTest, tests: StoredTest[]): void {
  const twin = tests.find(({ id, inputHash }) => inputHash === test.inputHash && id !== test.id);
  if (twin) throw new Refusal(409, 'duplicateTest', { params: { name: twin.name } });
  if (test.sample && Math.max(input.length, expected.length) > SHOWN_CHARACTERS) {
    throw new Refusal(422, 'sampleTooLarge', { params: { limitKb: SHOWN_CHARACTERS / 1024 } });
  }
}

function unusedName(tests: StoredTest[]): string {
  const names = new Set(tests.map(({ name }) => name));
  let number = tests.length + 1;
  while (names.has(`test-${number}`)) number++;
  return `test-${number}`;
}

export async function addTest(
  bench: TestBench,
  { input, expected, name, sample }: NewTest,
): Promise<TestDetail> {
  const data = await prepare(bench, input, expected ?? undefined);
  const hashes = await storeTestData(bench.services.db, data);
  return changeTests(bench, (tests) => {
    if (tests.length >= MAX_TESTS)
      throw new Refusal(422, 'tooManyTests', { params: { limit: MAX_TESTS } });
    const test = {
      id: newTestId(),
      name: name || unusedName(tests),
      sample: sample ?? false,
      ...hashes,
    };
    checkTest(test, data, tests);
    tests.push(test);
    return toDetail(test, data);
  });
}

export async function updateTest(
  bench: TestBench,
  id: string,
  { input, name, sample }: TestChange,
): Promise<TestDetail> {
  const { db } = bench.services;
  const before = findTest(bench.version.tests, id);
  const data = input === undefined ? await readTestData(db, before) : await prepare(bench, input);
  const hashes = input === undefined ? {} : await storeTestData(db, data);
  return changeTests(bench, (tests) => {
    const test = findTest(tests, id);
    Object.assign(test, hashes, { name: name || test.name, sample: sample ?? test.sample });
    checkTest(test, data, tests);
    return toDetail(test, data);
  });
}

export function deleteTest(bench: TestBench, id: string): Promise<void> {
  return changeTests(bench, (tests) => {
    tests.splice(tests.indexOf(findTest(tests, id)), 1);
    if (tests.length === 0) throw new Refusal(422, 'lastTest');
  });
}
