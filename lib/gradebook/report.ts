// One learner's grades, with the work behind each.
import { problemsSeenBy } from '../access/filters';
import { can } from '../access/policy';
import { dueFor, ownPhaseOf } from '../access/windows';
import type { Person } from '../accounts/person';
import { Refusal } from '../base/refusal';
import type { Queries } from '../db/database';
import type { Locale } from '../i18n/locale';
import { listHeadings, type ProblemHeading } from '../problems/problems';
import type { Grade, GradeReport, ProblemGrade, SetReport } from '../schemas';
import { readSetResults, type SetResults } from '../sets/results';
import { type GradedSet, readGradedSets } from './graded-sets';
import { gradeOf, type Learner, scoreOf, totalOf } from './grades';

interface Reader {
  person: Person;
  locale: Locale;
}

export async function findLearner(
  db: Queries,
  classId: number | null,
  { id: userId, name }: Person,
): Promise<Learner> {
  const found =
    classId !== null &&
    (await db.membership.findFirst({ where: { classId, userId, role: 'learner' } }));
  if (!found) throw new Refusal(404, 'hasNoGrades', { params: { name } });
  return found;
}

function listProblems(
  set: GradedSet,
  results: SetResults,
  userId: string,
  headings: ProblemHeading[],
): ProblemGrade[] {
  return set.problems.map(({ id, points }) => {
    const heading = headings.find((each) => each.id === id);
    const result = results.resultOf(userId, id);
    const pending = results.pendingOf(userId, id);
    return {
      problem: heading ? { slug: heading.slug, title: heading.title } : null,
      score: scoreOf(result, points),
      maxScore: points,
      state: result?.state ?? 'untried',
      tries: result?.tries ?? 0,
      submission: result && {
        id: result.submissionId,
        submittedAt: result.submittedAt.toISOString(),
      },
      pending: pending && { id: pending.submissionId, hasJudgeFailed: pending.verdict === 'IE' },
    };
  });
}

/** Of a set, it tells no more than the reader may see. */
export async function readGradeReport(
  db: Queries,
  classId: number,
  learner: Learner,
  { person, locale }: Reader,
): Promise<GradeReport> {
  const now = new Date();
  const { userId } = learner;
  const isStaff = can(person, 'assistClass', { classId });
  const all = await readGradedSets(db, { classId });
  const sets = all.filter((set) => can(person, 'seeSet', { set, now }));
  const inClass = { sets: { some: { set: { classId } } } };
  const seen = isStaff ? inClass : { AND: [inClass, problemsSeenBy(person, now)] };
  const headings = await listHeadings(db, seen, locale);
  const where = { userId, set: { classId } };
  const overrides = await db.gradeOverride.findMany({ where });
  const extensions = isStaff ? await db.extension.findMany({ where }) : [];

  const grades: Grade[] = [];
  const reports: SetReport[] = [];
  for (const set of sets) {
    const isOfSet = ({ setId }: { setId: number }) => setId === set.id;
    const results = await readSetResults(db, set, [userId]);
    const own = results.ownSetOf(userId);
    const grade = gradeOf(set, learner, { results, override: overrides.find(isOfSet), now });
    const seesContents = can(person, 'seeContents', { set: own, now });
    grades.push(grade);
    reports.push({
      ...grade,
      title: set.title,
      kind: set.kind,
      weight: set.weight,
      maxScore: seesContents || ownPhaseOf(own, now) === 'due' ? set.maxScore : null,
      dueAt: dueFor(own, own.extension)?.toISOString() ?? null,
      extensionReason: extensions.find(isOfSet)?.reason ?? null,
      problems: seesContents ? listProblems(set, results, userId, headings) : null,
    });
  }
  return { ...totalOf(sets, grades), sets: reports };
}

/** Staff have theirs too, for when they look at the class as a learner does. */
export async function readOwnGrades(
  db: Queries,
  classId: number,
  reader: Reader,
): Promise<GradeReport> {
  const userId = reader.person.id;
  const member = await db.membership.findFirst({ where: { classId, userId } });
  return readGradeReport(db, classId, member ?? { userId, joinedAt: new Date(0) }, reader);
}
