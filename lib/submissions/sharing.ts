// What people may see of each other's submissions. Messages, samples and counterexamples can quote
// code, so they never come through here.
import type { Person } from '../accounts/accounts';
import { requirePeopleVisible } from '../accounts/visibility';
import type { Draft, PublicSubmission } from '../api/schemas';
import type { Submission } from '../db/generated/client';
import { hasSolved } from '../problems/editorial-access';
import { visibleTo } from '../problems/problems';
import { Refusal } from '../refusal';
import type { Services } from '../services';
import { readSource, summariseSubmissions, SUMMARY_RELATIONS } from './read';
import { RANKED } from './standings';

export const CLOSED_BECAUSE = {
  notAccepted: 'codeNotAccepted',
  notShared: 'codeNotShared',
  solveFirst: 'codeSolveFirst',
} as const;

export interface FoundSubmission {
  submission: Submission;
  summary: PublicSubmission;
  /** The reader is its owner or an admin. */
  mayReadAll: boolean;
}

/** One that is in the public list, or that this person may read all of. */
export async function findPublicSubmission(
  services: Services,
  id: string,
  person: Person | null,
): Promise<FoundSubmission> {
  const { db } = services;
  await requirePeopleVisible(services, person);
  const isListed = { user: RANKED, problem: visibleTo(null) };
  const within = person?.role === 'admin' ? {} : { OR: [isListed, { userId: person?.id ?? '' }] };
  const submission =
    /^\d{1,9}$/.test(id) &&
    (await db.$transaction((transaction) =>
      transaction.submission.findFirst({
        where: { id: Number(id), ...within },
        include: { ...SUMMARY_RELATIONS, user: { select: { name: true, sharesCode: true } } },
      }),
    ));
  if (!submission) throw new Refusal(404, 'noSuchSubmission');

  const { user, userId, problemId, current } = submission;
  const mayReadAll = person?.role === 'admin' || person?.id === userId;
  async function accessToCode(): Promise<PublicSubmission['code']> {
    if (mayReadAll) return 'open';
    if (current?.verdict !== 'AC') return 'notAccepted';
    if (!user.sharesCode) return 'notShared';
    return person && (await hasSolved(db, problemId, person)) ? 'open' : 'solveFirst';
  }
  const [summary] = await summariseSubmissions(db, [submission]);
  return {
    submission,
    summary: { ...summary, username: user.name, code: await accessToCode() },
    mayReadAll,
  };
}

export async function readSharedSource(
  services: Services,
  id: string,
  person: Person,
): Promise<Draft> {
  const { submission, summary } = await findPublicSubmission(services, id, person);
  if (summary.code !== 'open') throw new Refusal(403, CLOSED_BECAUSE[summary.code]);
  return readSource(services, submission);
}
