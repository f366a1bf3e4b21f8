// A set's failures for its staff, grouped for each problem.
import { setImmediate as letOthersRun, setTimeout as sleep } from 'node:timers/promises';
import { learnersOf, problemsSeenBy } from '../access/filters';
import { can } from '../access/policy';
import type { Person } from '../accounts/person';
import { distinctReadings } from '../base/watch';
import type { Queries } from '../db/database';
import type { Locale } from '../i18n/locale';
import { listHeadings } from '../problems/problems';
import { readWithheldIds } from '../problems/set-facts';
import { currentVersion } from '../problems/versions';
import type { SetFailures } from '../schemas';
import type { Services } from '../services';
import type { StoredSet } from '../sets/sets';
import { hintOf } from '../submissions/counterexamples';
import { readWorkFacts } from '../submissions/work-facts';
import { readFailingWork } from './failing-work';
import { readFindings } from './findings';
import { groupFindings } from './groups';

/** Grouping a class is more work than most pages, and is wanted most while an exam keeps the site busy. */
const PAUSE_MS = 2000;

export async function readFailures(
  services: Services,
  set: StoredSet,
  person: Person,
  locale: Locale,
): Promise<SetFailures> {
  const { db } = services;
  const isOfSet = { sets: { some: { setId: set.id } } };
  const headings = await listHeadings(db, { ...isOfSet, ...problemsSeenBy(person) }, locale);
  // The reader may be a learner in another class, which has set the same problem.
  const withheldIds = await readWithheldIds(db, person, 'counterexamples');
  const failing = await readFailingWork(db, set);
  const facts = await readWorkFacts(db, failing);
  const open = failing.filter(
    ({ problemId }, index) =>
      !withheldIds.has(problemId) &&
      can(person, 'reviewSubmission', { ...facts[index], classId: set.classId }),
  );

  const failures: SetFailures = { problems: [], searches: { done: 0, total: 0 } };
  for (const { problemId } of set.problems) {
    const heading = headings.find(({ id }) => id === problemId);
    if (!heading) continue;
    const isOfProblem = (work: { problemId: number }) => work.problemId === problemId;
    const problem = await db.problem.findUniqueOrThrow({ where: { id: problemId } });
    const findings = await readFindings(services, person, problem, open.filter(isOfProblem));
    const version = findings.some(({ mistake }) => mistake)
      ? await currentVersion(db, problemId)
      : null;
    failures.problems.push({
      slug: heading.slug,
      title: heading.title,
      groups: groupFindings(findings, set, (mistake) => hintOf(version, mistake, locale)),
      closed: failing.filter(isOfProblem).length - findings.length,
    });
    failures.searches.done += findings.filter(({ search }) => search === 'done').length;
    failures.searches.total += findings.filter(({ search }) => search !== 'none').length;
    await letOthersRun();
  }
  return failures;
}

/** Far cheaper than the groups, and it changes when they do. */
async function readStamp(db: Queries, set: StoredSet): Promise<unknown> {
  const submission = { user: learnersOf(set), problem: { sets: { some: { setId: set.id } } } };
  return [
    await db.judgement.count({ where: { submission } }),
    await db.search.count({ where: { judgement: { submission } } }),
    await db.problemSet.findUnique({ where: { id: set.id }, include: { extensions: true } }),
  ];
}

export async function* watchFailures(
  { db, events }: Services,
  set: StoredSet,
  signal: AbortSignal,
): AsyncGenerator<void> {
  async function* changes(): AsyncGenerator<void> {
    for await (const _change of events.changes(['submissions', 'searches', 'sets'], signal)) {
      yield;
      await sleep(PAUSE_MS);
    }
  }
  for await (const _stamp of distinctReadings(changes(), () => readStamp(db, set))) yield;
}
