// What is known of why each of a problem's submissions fails.
import { LRUCache } from 'lru-cache';
import { hashOf } from '@/judge/host/hash';
import { can } from '../access/policy';
import type { Person } from '../accounts/person';
import type { Database, Queries } from '../db/database';
import type { Problem } from '../db/generated/client';
import { currentVersionIds } from '../problems/versions';
import type { Services } from '../services';
import { readCurrentSearch } from '../submissions/counterexamples';
import type { JudgementDetails } from '../submissions/judgements';
import { enqueueReviewSearches } from '../submissions/review-searches';
import { dismissedProperties, isWrong } from '../submissions/searches';
import type { FailingWork } from './failing-work';
import type { Finding } from './groups';

/** In characters, of an input with its answer. */
const LARGEST_EXAMPLE = 8192;

type Searched = Pick<Finding, 'mistake' | 'counterexample'> & { mayShowTest: boolean };

// The page is drawn again after each verdict, and what these hold never changes under its key.
const searches = new LRUCache<string, Searched>({ max: 2000 });
const failedTests = new LRUCache<string, string>({ max: 2000 });

/** Null if it has no search that holds for the problem as it is now, which `basis` stands for. */
async function readSearched(
  db: Database,
  { problemId, current: { search, versionId } }: FailingWork,
  basis: string,
): Promise<Searched | null> {
  if (!search) return null;
  const key = `${search.resultHash} ${versionId} ${basis}`;
  const known = searches.get(key);
  if (known) return known;
  const stored = await readCurrentSearch(db, { ...search, problemId, versionId });
  if (!stored) return null;
  const { counterexample: found, mistake = null, mayShowTest = false } = stored.result ?? {};
  const isShown = found && found.input.length + found.expected.length <= LARGEST_EXAMPLE;
  const shown = isShown ? { input: found.input, expected: found.expected } : null;
  const counterexample = found ? { key: hashOf(found.input), shown } : null;
  const searched = { mistake, counterexample, mayShowTest };
  searches.set(key, searched);
  return searched;
}

async function readFailedTest(db: Queries, id: string): Promise<string | null> {
  if (!failedTests.has(id)) {
    const { details } = await db.judgement.findUniqueOrThrow({ where: { id } });
    const { tests } = JSON.parse(details) as JudgementDetails;
    failedTests.set(id, tests.find(({ verdict }) => verdict !== 'AC')?.name ?? '');
  }
  return failedTests.get(id) || null;
}

/** It queues the searches that are missing. */
export async function readFindings(
  { db, scheduler }: Services,
  person: Person,
  problem: Problem,
  works: FailingWork[],
): Promise<Finding[]> {
  const versionIds = await currentVersionIds(db, [problem.id]);
  const basis = JSON.stringify([versionIds, await dismissedProperties(db, problem.id)]);
  const wrong = works.filter(({ current }) => isWrong(current.verdict));
  const searched = new Map<FailingWork, Searched | null>();
  for (const work of wrong) searched.set(work, await readSearched(db, work, basis));
  const missing = wrong.filter((work) => !searched.get(work));
  const willSearch = missing.length > 0 && (await enqueueReviewSearches(db, problem.id, missing));
  if (willSearch) scheduler.wake();

  const findings: Finding[] = [];
  for (const work of works) {
    const search = searched.get(work);
    const hidesInput =
      (problem.counterexamplesFromTests || search?.mayShowTest) &&
      !can(person, 'seeTestInCounterexample', { userId: work.userId, authorId: problem.authorId });
    const counterexample = hidesInput ? null : (search?.counterexample ?? null);
    const isSearching = search === null && willSearch;
    const needsTest = searched.has(work) && !isSearching && !counterexample;
    findings.push({
      work,
      search: search ? 'done' : isSearching ? 'searching' : 'none',
      mistake: search?.mistake ?? null,
      counterexample,
      failedTest: needsTest ? await readFailedTest(db, work.current.id) : null,
    });
  }
  return findings;
}
