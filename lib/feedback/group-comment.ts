import chunk from 'lodash/chunk.js';
import uniq from 'lodash/uniq.js';
import { can } from '../access/policy';
import type { Person } from '../accounts/person';
import { Refusal } from '../base/refusal';
import type { Submission } from '../db/generated/client';
import type { GroupComment } from '../schemas';
import type { Services } from '../services';
import type { StoredSet } from '../sets/sets';
import { readWorkFacts } from '../submissions/work-facts';
import { readClosure } from './access';
import { announce, checkedText, postToEach } from './posting';

/** It keeps a query within SQLite's number of parameters. */
const BATCH = 200;

/**
 * Each submission gets a thread of its own, so nobody learns who else failed or reads their answers.
 * The caller names them, since a group may have changed since it was shown. Returns how many they are.
 */
export async function commentOnGroup(
  services: Services,
  { id: setId, classId }: StoredSet,
  person: Person,
  comment: GroupComment,
  idempotencyKey: string | null,
): Promise<number> {
  const { db, limits } = services;
  const text = checkedText(comment.text);
  const ids = uniq(comment.submissions);
  const submissions: Submission[] = [];
  for (const batch of chunk(ids, BATCH))
    submissions.push(...(await db.submission.findMany({ where: { id: { in: batch } } })));
  const { problemIds: closedIds } = await readClosure(db, person);
  const reached = (await readWorkFacts(db, submissions)).filter(
    (facts, index) =>
      facts.countsFor.some(({ id }) => id === setId) &&
      !closedIds.includes(submissions[index].problemId) &&
      can(person, 'reviewSubmission', { ...facts, classId }),
  );
  if (reached.length < ids.length)
    throw new Refusal(409, 'groupChanged', { params: { count: ids.length - reached.length } });

  await limits.comments.take(person.id);
  const posting = { authorId: person.id, classId, text, idempotencyKey };
  await db.$transaction(async (transaction) => {
    for (const batch of chunk(submissions, BATCH)) await postToEach(transaction, batch, posting);
  });
  for (const { id, userId } of submissions)
    announce(services, { submissionId: id, isHelpRequest: false }, [userId]);
  return submissions.length;
}
