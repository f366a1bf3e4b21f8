// Tests that wait, validated and answered, while an admin looks at them and at their impact.
import { setImmediate as letOthersRun } from 'node:timers/promises';
import { SHOWN_CHARACTERS } from '@/judge/contract/excerpt';
import { Refusal } from '../base/refusal';
import { referencesIn } from '../db/blob-references';
import type { Write } from '../db/database';
import { translateRemarks } from '../i18n/translate';
import type { OpenProblem } from '../problems/open-problem';
import { basisOf } from '../problems/programs';
import type { AddedTests, TestBatch, TestDetail } from '../schemas';
import { detail } from './read';
import { fitAmong, type Staged, type StagedTest } from './staging';
import { addStaged } from './tests';

export const BATCH_LIFE_MS = 12 * 60 * 60 * 1000;
const LEAST_SHOWN_CHARACTERS = 200;

/** Reads what is shown of the tests. The write makes them a batch. */
export async function prepareBatch(opened: OpenProblem, staged: Staged): Promise<Write<TestBatch>> {
  const { services, problemId, version, locale } = opened;
  const { tests, warnings } = fitAmong(version.tests, staged);
  const characters = Math.max(LEAST_SHOWN_CHARACTERS, Math.floor(SHOWN_CHARACTERS / tests.length));
  const shown: TestDetail[] = [];
  for (const test of tests) {
    shown.push(await detail(services.db, test, characters));
    await letOthersRun();
  }
  const json = JSON.stringify(tests);
  return async (transaction) => {
    const { id } = await transaction.testBatch.create({
      data: { problemId, basis: basisOf(version), tests: json, blobs: referencesIn(json) },
      select: { id: true },
    });
    return { id, tests: shown, warnings: translateRemarks(warnings, locale) };
  };
}

export async function createBatch(opened: OpenProblem, staged: Staged): Promise<TestBatch> {
  return opened.services.db.$transaction(await prepareBatch(opened, staged));
}

export async function readBatch(
  { services, problemId }: OpenProblem,
  id: string,
): Promise<{ basis: string; tests: StagedTest[] }> {
  const batch = await services.db.testBatch.findFirst({
    where: { id, problemId, createdAt: { gte: new Date(Date.now() - BATCH_LIFE_MS) } },
  });
  if (!batch) throw new Refusal(404, 'noSuchBatch');
  return { basis: batch.basis, tests: JSON.parse(batch.tests) as StagedTest[] };
}

export async function saveBatch(opened: OpenProblem, id: string): Promise<AddedTests> {
  const { basis, tests } = await readBatch(opened, id);
  return opened.services.db.$transaction(async (transaction) => {
    await transaction.testBatch.deleteMany({ where: { id } });
    return addStaged(transaction, opened, { tests, warnings: [] }, basis);
  });
}
