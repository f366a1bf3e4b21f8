// From inputs as admins give them to tests that are ready to be saved. No problem is changed here.
import { SHOWN_CHARACTERS } from '@/judge/contract/excerpt';
import type { Data, InputSource, PreparedTest, TestDraft } from '@/judge/contract/job';
import { MAX_TEST_MB, MAX_TESTS } from '../api/limits';
import { storeBlob } from '../db/blobs';
import type { Bench } from '../problems/bench';
import { prepareEach } from '../problems/prepare';
import { readData } from '../problems/programs';
import { newTestId, type StoredTest, storeTestData } from '../problems/versions';
import { executorFor } from '../queue/executor';
import { Refusal } from '../refusal';
import type { Remark } from '../remark';
import { findTidyings, type Tidying } from './tidying';

export interface GivenTest {
  /** Its text, or how to generate it. */
  input: string | Exclude<InputSource, { input: Data }>;
  expected?: string;
  /** One is made up if it is missing, and a number is added if it is taken. */
  name?: string;
  sample?: boolean;
  /** Where it comes from, for messages: `tests.csv:4`. */
  origin?: string;
}

export interface StagedTest extends StoredTest {
  origin: string | Remark;
}

export interface Staged {
  tests: StagedTest[];
  warnings: Remark[];
}

/** A job's row in the database holds no text that is longer. */
const INLINE_CHARACTERS = 16 * 1024;

export function checkSampleSize(origin: string | Remark, { input, expected }: PreparedTest): void {
  if (Math.max(input.length, expected.length) <= SHOWN_CHARACTERS) return;
  throw new Refusal(422, 'sampleTooLarge', {
    params: { origin, limitKb: SHOWN_CHARACTERS / 1024 },
  });
}

export function checkTestCount(count: number): void {
  if (count > MAX_TESTS) throw new Refusal(422, 'tooManyTests', { params: { limit: MAX_TESTS } });
}

async function* toDrafts(
  { services }: Bench,
  given: Iterable<GivenTest> | AsyncIterable<GivenTest>,
) {
  for await (const { input, expected, name = '', sample = false, origin: place } of given) {
    const origin: string | Remark = place ?? { key: 'theInput' };
    const toData = async (text: string): Promise<Data> => {
      if (Buffer.byteLength(text) > MAX_TEST_MB * 1024 * 1024) {
        throw new Refusal(413, 'testTooLarge', { params: { origin, limitMb: MAX_TEST_MB } });
      }
      return text.length > INLINE_CHARACTERS
        ? { hash: await storeBlob(services.db, text) }
        : { text };
    };
    const draft: TestDraft = {
      ...(typeof input === 'string' ? { input: await toData(input) } : input),
      expected: expected === undefined ? undefined : await toData(expected),
    };
    yield { name, sample, origin, draft };
  }
}

/** Validates and answers tests a few at a time, so that `given` can be read as it is needed. */
export async function stageTests(
  bench: Bench,
  given: Iterable<GivenTest> | AsyncIterable<GivenTest>,
  total: number,
): Promise<Staged> {
  const { services, admin, version, progress } = bench;
  checkTestCount(total);
  const tests: StagedTest[] = [];
  const tidied = new Map<Tidying, (string | Remark)[]>();
  const preparing = prepareEach(
    { ...version, execute: executorFor(services, admin.id) },
    toDrafts(bench, given),
    ({ origin }, why) =>
      typeof origin === 'string'
        ? new Refusal(422, 'invalidTest', { params: { origin }, ...why })
        : new Refusal(422, 'invalidInput', why),
  );
  progress.report(0, total);
  for await (const [{ draft, ...test }, data] of preparing) {
    progress.signal.throwIfAborted();
    if (test.sample) checkSampleSize(test.origin, data);
    tests.push({ id: newTestId(), ...test, ...(await storeTestData(services.db, data)) });
    const typed = 'input' in draft ? await readData(services.db, draft.input) : data.input;
    for (const tidying of findTidyings(typed, data.input)) {
      tidied.set(tidying, [...(tidied.get(tidying) ?? []), test.origin]);
    }
    progress.report(tests.length, total);
  }
  const warnings = [...tidied].map(([tidying, origins]): Remark => ({
    key: 'tidied',
    params: { count: origins.length, origin: origins[0], change: { key: `tidying.${tidying}` } },
  }));
  return { tests, warnings };
}

function unusedName(wanted: string, names: Set<string>): string {
  if (wanted && !names.has(wanted)) return wanted;
  const stem = wanted || 'test';
  let number = wanted ? 2 : names.size + 1;
  while (names.has(`${stem}-${number}`)) number++;
  return `${stem}-${number}`;
}

/** Leaves out, with a warning, each test whose input is there already, and names the others. */
export function fitAmong(existing: StoredTest[], { tests, warnings }: Staged): Staged {
  const names = new Set(existing.map(({ name }) => name));
  const namesByInput = new Map(existing.map(({ inputHash, name }) => [inputHash, name]));
  const fitted: Staged = { tests: [], warnings: [...warnings] };
  for (const test of tests) {
    const twin = namesByInput.get(test.inputHash);
    if (twin !== undefined) {
      fitted.warnings.push({
        key: 'duplicateSkipped',
        params: { origin: test.origin, name: twin },
      });
      continue;
    }
    const name = unusedName(test.name, names);
    names.add(name);
    namesByInput.set(test.inputHash, name);
    fitted.tests.push({ ...test, name });
  }
  checkTestCount(existing.length + fitted.tests.length);
  return fitted;
}

export function toStored({ origin: _origin, ...test }: StagedTest): StoredTest {
  return test;
}
