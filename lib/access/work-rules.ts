// The policy's rules about a learner's work and the comments on it. Each gives the reason to refuse, or null.
import type { Asker, ClassScope, SetFacts, SetsFacts } from './facts';
import { actsAs, isAdmin, isOwnerOrAdmin } from './roles';
import { isBoundBy, isRunning, SET_RULES } from './set-rules';
import { ownWindowOf } from './windows';

/** Whether a submission is part of someone's work on a set. */
export function countsIn(
  set: SetFacts & { countsEarlierWork: boolean },
  work: { submittedAt: Date; language: string },
): boolean {
  const { start, end } = ownWindowOf(set);
  const isEarly = !set.countsEarlierWork && (start === null || work.submittedAt < start);
  const isClosed = set.kind === 'exam' && end !== null && work.submittedAt >= end;
  return !isEarly && !isClosed && (set.languages?.includes(work.language) ?? true);
}

/** A submission, with the sets in which it counts for its author as a learner. */
export interface WorkFacts {
  userId: string;
  countsFor: (SetFacts & { isArchived: boolean })[];
  now: Date;
}

/** A teacher can enrol anyone and set any public problem, which must not open another class's work. */
function isKeptFrom(person: Asker, { countsFor, now }: WorkFacts): boolean {
  const current = countsFor.filter(({ isArchived }) => !isArchived);
  const exams = current.filter(
    (set) => set.kind === 'exam' && (isRunning(set, now) || !set.releasedAt),
  );
  if (exams.length > 0 && !exams.some((exam) => actsAs(person, 'assistant', exam))) return true;
  return current.some(
    (set) => set.classId !== null && isRunning(set, now) && isBoundBy(person, set, now),
  );
}

export const WORK_RULES = {
  /** Reading and commenting as the staff of one class. Only an admin does so for no class. */
  reviewSubmission(person: Asker, { classId, ...work }: WorkFacts & ClassScope) {
    if (isAdmin(person)) return null;
    const isOfClass = work.countsFor.some((set) => set.classId === classId);
    const isStaff = isOfClass && actsAs(person, 'assistant', { classId });
    return isStaff && !isKeptFrom(person, work) ? null : 'notYours';
  },

  /** Its messages, samples and counterexample too, all of which can quote code. */
  readSubmission(person: Asker, work: WorkFacts): 'notYours' | null {
    const isReviewer = work.countsFor.some(
      ({ classId }) => !WORK_RULES.reviewSubmission(person, { ...work, classId }),
    );
    return isReviewer || isOwnerOrAdmin(person, { id: work.userId }) ? null : 'notYours';
  },

  /** Of a submission that the person reads, where it may have been made from a hidden test. */
  seeTestInCounterexample(person: Asker, facts: { userId: string; authorId: string | null }) {
    const isOwn = [facts.userId, facts.authorId].some((id) => isOwnerOrAdmin(person, { id }));
    return isOwn ? null : 'hidden';
  },

  /** Any on this problem, since a comment on other work could help in an exam just as well. */
  useComments(person: Asker, facts: SetsFacts) {
    return SET_RULES.getHelp(person, { ...facts, help: 'answers' });
  },

  /** Editing or deleting it. Not even an admin puts words in another's mouth. */
  changeComment(person: Asker, { authorId }: { authorId: string }) {
    return person?.id === authorId ? null : 'notYours';
  },
};
