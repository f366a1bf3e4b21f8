import type { TestResult } from '@/judge/contract/verdict';
import type { Asker } from '../access/facts';
import { can } from '../access/policy';
import type { Queries } from '../db/database';
import { readSetsFacts } from '../problems/set-facts';

/** Where a set withholds their names, hidden tests go by their places. Samples are judged first. */
export async function nameTests(
  db: Queries,
  person: Asker,
  { problemId, versionId }: { problemId: number; versionId: number },
  tests: TestResult[],
): Promise<TestResult[]> {
  const facts = await readSetsFacts(db, problemId, person);
  if (can(person, 'getHelp', { ...facts, help: 'testNames' })) return tests;
  const samples = await db.testCase.count({ where: { versionId, sample: true } });
  return tests.map((test, index) => (index < samples ? test : { ...test, name: `#${index + 1}` }));
}
