import { examOfWork } from '../access/exam-rules';
import { isBoundBy } from '../access/set-rules';
import { ownWindowOf } from '../access/windows';
import type { Person } from '../accounts/person';
import { Refusal } from '../base/refusal';
import { findProblem } from '../problems/problems';
import { readSetsFacts } from '../problems/set-facts';
import type { WorkOwner } from '../schemas';
import type { Services } from '../services';

/** The `examId` of work outside exams. */
export const NO_EXAM = 0;

/** That of work for an exam that is gone or has not begun. It is kept, and no exam ever shows it. */
const UNKNOWN_EXAM = -1;

/** Whose work on which problem, in which exam. */
export interface WorkKey {
  userId: string;
  problemId: number;
  examId: number;
}

export interface Work {
  key: WorkKey;
  /** If not, a running exam keeps it from being read. It can still be saved, so that none is lost. */
  isInReach: boolean;
  /** When its owner's time in its exam is up. */
  endsAt: Date | null;
}

/** A tab left open on a shared computer must neither read nor write the next person's work. */
export async function findWork(
  services: Services,
  person: Person,
  slug: string,
  { account = person.id, exam: named }: WorkOwner,
): Promise<Work> {
  if (account !== person.id) throw new Refusal(401, 'signInRequired');
  const { id: problemId } = await findProblem(services, slug, person);
  const facts = await readSetsFacts(services.db, problemId, person);
  const running = examOfWork(person, facts);
  const wanted = named ?? running?.id ?? NO_EXAM;
  const exam = facts.sets.find(
    (set) => set.id === wanted && set.kind === 'exam' && isBoundBy(person, set, facts.now),
  );
  const examId = exam?.id ?? (wanted === NO_EXAM ? NO_EXAM : UNKNOWN_EXAM);
  return {
    key: { userId: person.id, problemId, examId },
    isInReach: !running || running.id === examId,
    endsAt: exam ? ownWindowOf(exam).end : null,
  };
}

export async function findReadableKey(
  services: Services,
  person: Person,
  slug: string,
  owner: WorkOwner,
): Promise<WorkKey> {
  const { key, isInReach } = await findWork(services, person, slug, owner);
  if (!isInReach) throw new Refusal(403, 'workFromBeforeExam');
  return key;
}

/** Outside exams, the work of those that are over is shown too. */
export function shownWith({ examId, ...key }: WorkKey): Partial<WorkKey> {
  return examId === NO_EXAM ? key : { ...key, examId };
}

interface Revised {
  text: string;
  revision: number;
}

/**
 * The revision that a save makes, or null if it is a repeat of one that was stored. A save that
 * names no revision is never stale.
 */
export function nextRevision(stored: Revised | null, save: Partial<Revised>): number | null {
  const current = stored?.revision ?? 0;
  if ((save.revision ?? current) === current) return current + 1;
  if (save.text === stored?.text) return null;
  throw new Refusal(409, 'staleSave', { params: { revision: current } });
}
