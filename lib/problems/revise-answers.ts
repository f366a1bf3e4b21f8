import { isDeepStrictEqual } from 'node:util';
import { excerpt } from '@/judge/contract/excerpt';
import type { EditPreview } from '../api/schemas';
import { readBlobExcerpt } from '../db/blobs';
import { executorFor } from '../queue/executor';
import { Refusal } from '../refusal';
import type { Bench } from './bench';
import { prepareEach } from './prepare';
import { basisOf, type Machinery } from './programs';
import { type StoredTest, storeTestData, toJobTest } from './versions';

const SHOWN_CHARACTERS = 1024;

export interface Revised extends Pick<EditPreview, 'changedAnswers'> {
  tests: StoredTest[];
}

/** The tests under new rules or programs. An answer stays unless the new reference disagrees with it. */
export async function reviseAnswers(
  { services, admin, version, progress }: Bench,
  next: Machinery,
): Promise<Revised> {
  if (basisOf(next) === basisOf(version)) return { tests: version.tests, changedAnswers: [] };
  const { db } = services;
  // A new rule is meant for every test, including those that a package gave one of their own.
  const keepsRule = isDeepStrictEqual(next.rules.comparison, version.rules.comparison);
  const items = version.tests
    .map((test) => (keepsRule ? test : { ...test, comparison: undefined }))
    .map((test) => ({ test, draft: toJobTest(test) }));
  const preparing = prepareEach(
    { ...next, execute: executorFor(services, admin.id), claims: 'revise' },
    items,
    ({ test }, why) => new Refusal(422, 'invalidTest', { params: { origin: test.name }, ...why }),
  );

  const revised: Revised = { tests: [], changedAnswers: [] };
  progress.report(0, items.length);
  for await (const [{ test }, data] of preparing) {
    progress.signal.throwIfAborted();
    const hashes = await storeTestData(db, data);
    progress.report(revised.tests.push({ ...test, ...hashes }), items.length);
    if (hashes.expectedHash === test.expectedHash) continue;
    revised.changedAnswers.push({
      test: test.name,
      before: await readBlobExcerpt(db, test.expectedHash, SHOWN_CHARACTERS),
      after: excerpt(data.expected, SHOWN_CHARACTERS),
    });
  }
  return revised;
}
