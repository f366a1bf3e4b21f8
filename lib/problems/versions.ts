import { randomBytes } from 'node:crypto';
import type { JobTest, PreparedTest } from '@/judge/contract/job';
import type { Rules } from '@/judge/contract/spec';
import { readBlobText, storeBlob } from '../db/blobs';
import type { Database, Queries } from '../db/database';
import type { Prisma } from '../db/generated/client';
import type { Programs } from './programs';

export interface StoredTest {
  id: string;
  name: string;
  sample: boolean;
  inputHash: string;
  expectedHash: string;
}

/** All that affects judging. */
export interface VersionContent {
  rules: Rules;
  programs: Programs;
  /** In stored order. */
  tests: StoredTest[];
}

export interface Version extends VersionContent {
  id: number;
  number: number;
}

async function findVersion(db: Queries, where: Prisma.ProblemVersionWhereInput): Promise<Version> {
  const { id, number, rules, programs, tests } = await db.problemVersion.findFirstOrThrow({
    where,
    orderBy: { number: 'desc' },
    include: { tests: { orderBy: { position: 'asc' }, omit: { versionId: true, position: true } } },
  });
  return {
    id,
    number,
    rules: JSON.parse(rules) as Rules,
    programs: JSON.parse(programs) as Programs,
    tests,
  };
}

export function currentVersion(db: Queries, problemId: number): Promise<Version> {
  return findVersion(db, { problemId });
}

export function versionById(db: Queries, id: number): Promise<Version> {
  return findVersion(db, { id });
}

export async function appendVersion(
  transaction: Queries,
  problemId: number,
  { rules, programs, tests }: VersionContent,
): Promise<void> {
  const latest = await transaction.problemVersion.aggregate({
    where: { problemId },
    _max: { number: true },
  });
  await transaction.problemVersion.create({
    data: {
      problemId,
      number: (latest._max.number ?? 0) + 1,
      rules: JSON.stringify(rules),
      programs: JSON.stringify(programs),
      tests: { createMany: { data: tests.map((test, position) => ({ ...test, position })) } },
    },
    select: { id: true },
  });
}

/** Samples first, then hidden tests, each in stored order. */
export function inJudgingOrder<Test extends { sample: boolean }>(tests: Test[]): Test[] {
  return tests.toSorted((first, second) => Number(second.sample) - Number(first.sample));
}

export function toJobTest({ name, sample, inputHash, expectedHash }: StoredTest): JobTest {
  return { name, sample, input: { hash: inputHash }, expected: { hash: expectedHash } };
}

export function newTestId(): string {
  return randomBytes(8).toString('hex');
}

export type TestHashes = Pick<StoredTest, 'inputHash' | 'expectedHash'>;

export async function storeTestData(
  db: Database,
  { input, expected }: PreparedTest,
): Promise<TestHashes> {
  return { inputHash: await storeBlob(db, input), expectedHash: await storeBlob(db, expected) };
}

export async function readTestData(
  db: Database,
  { inputHash, expectedHash }: TestHashes,
): Promise<PreparedTest> {
  return {
    input: await readBlobText(db, inputHash),
    expected: await readBlobText(db, expectedHash),
  };
}

/** In bytes, by hash. */
export async function inputSizesOf(db: Queries, { id }: Version): Promise<Map<string, number>> {
  const inputs = await db.blob.findMany({ where: { inputOf: { some: { versionId: id } } } });
  return new Map(inputs.map(({ hash, size }) => [hash, size]));
}
