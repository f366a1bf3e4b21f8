// What people may see of each other's submissions. Messages, samples and counterexamples can quote
// code, so they never come through here.
import { can, whyNot } from '../access/policy';
import type { Person } from '../accounts/person';
import { nameFor, requirePeopleVisible } from '../accounts/visibility';
import { Refusal } from '../base/refusal';
import type { Submission } from '../db/generated/client';
import { hasSolved } from '../problems/editorial-access';
import { readProblemFacts } from '../problems/set-facts';
import type { Draft, PublicSubmission } from '../schemas';
import type { Services } from '../services';
import { readSource, summariseSubmissions, SUMMARY_RELATIONS } from './read';

export const CLOSED_BECAUSE = {
  notAccepted: 'codeNotAccepted',
  notShared: 'codeNotShared',
  notYetDue: 'codeNotYetDue',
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
  const found =
    /^\d{1,9}$/.test(id) &&
    (await db.$transaction((transaction) =>
      transaction.submission.findUnique({
        where: { id: Number(id) },
        include: {
          ...SUMMARY_RELATIONS,
          user: true,
          problem: {
            select: { id: true, slug: true, state: true, isReleased: true, authorId: true },
          },
        },
      }),
    ));
  if (!found) throw new Refusal(404, 'noSuchSubmission');
  const { user: author, ...submission } = found;
  const { problem, problemId, current } = submission;
  const inSets = await readProblemFacts(db, problem, person);
  if (!can(person, 'seeSubmission', { author, problem: inSets }))
    throw new Refusal(404, 'noSuchSubmission');

  const closedBecause = whyNot(person, 'readCode', {
    ...inSets,
    author,
    isAccepted: current?.verdict === 'AC',
    hasSolved: await hasSolved(db, problemId, person),
  });
  const [summary] = await summariseSubmissions(db, [submission]);
  return {
    submission,
    summary: { ...summary, username: nameFor(person, author), code: closedBecause ?? 'open' },
    mayReadAll: can(person, 'readSubmission', submission),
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
