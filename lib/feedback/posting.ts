// Storing a comment once, and telling those whom it concerns.
import uniq from 'lodash/uniq.js';
import { hashOf } from '@/judge/host/hash';
import type { ClassScope } from '../access/facts';
import { ADMINS, staffOf } from '../access/filters';
import { MAX_SUBMISSION_COMMENTS } from '../base/limits';
import { Refusal } from '../base/refusal';
import type { Queries } from '../db/database';
import type { CommentThread, Submission } from '../db/generated/client';
import type { PostedComment } from '../schemas';
import type { Services } from '../services';
import { requireCurrentClass } from '../sets/save';

/** Indentation is kept, since a comment may begin with code. */
export function checkedText(text: string): string {
  if (text.trim() === '') throw new Refusal(422, 'commentEmpty');
  if (text.includes('\0')) throw new Refusal(422, 'commentBinary');
  return text.trimEnd();
}

export interface Posting {
  authorId: string;
  /** The author of the submission. */
  learnerId: string;
  /** One that has no id is made. */
  thread: Omit<CommentThread, 'id' | 'isResolved'> & { id?: number };
  text: string;
  idempotencyKey: string | null;
}

/** The class's staff, or the admins if it has none. */
async function readStaffIds(db: Queries, classId: number | null): Promise<string[]> {
  const select = { id: true };
  const staff = classId === null ? [] : await db.user.findMany({ where: staffOf(classId), select });
  const told = staff.length > 0 ? staff : await db.user.findMany({ where: ADMINS, select });
  return told.map(({ id }) => id);
}

/** The learner and those who have written in the thread. Until one of the staff has, it is all of them. */
async function readRecipients(
  db: Queries,
  { authorId, learnerId, thread }: Posting,
  threadId: number,
): Promise<string[]> {
  const written = await db.comment.findMany({ where: { threadId }, select: { authorId: true } });
  const involved = uniq([learnerId, ...written.map((comment) => comment.authorId)]);
  const staff = await readStaffIds(db, thread.classId);
  const isTakenUp = authorId !== learnerId || involved.some((id) => staff.includes(id));
  return uniq([...involved, ...(isTakenUp ? [] : staff)]).filter((id) => id !== authorId);
}

function requestKeyOf(idempotencyKey: string | null, place: unknown, text: string): string | null {
  return idempotencyKey ? hashOf(JSON.stringify([idempotencyKey, place, text])) : null;
}

/** For a transaction. A request that repeats an earlier one, key and all, gives that comment again. */
export async function post(transaction: Queries, posting: Posting): Promise<PostedComment> {
  const { authorId, learnerId, thread, text, idempotencyKey } = posting;
  const { submissionId, classId } = thread;
  const place = thread.id ?? [submissionId, classId, thread.firstLine, thread.lastLine];
  const requestKey = requestKeyOf(idempotencyKey, place, text);
  const select = { id: true, threadId: true };
  const earlier =
    requestKey &&
    (await transaction.comment.findFirst({ where: { authorId, requestKey }, select }));
  if (earlier) return earlier;

  await requireCurrentClass(transaction, classId);
  const limit = MAX_SUBMISSION_COMMENTS;
  if ((await transaction.comment.count({ where: { authorId, thread: { submissionId } } })) >= limit)
    throw new Refusal(422, 'tooManyCommentsHere', { params: { limit } });
  const threadId = thread.id ?? (await transaction.commentThread.create({ data: thread })).id;
  if ((await transaction.commentThread.count({ where: { id: threadId } })) === 0)
    throw new Refusal(404, 'noSuchThread');
  // A learner who still has a question opens the thread again.
  if (authorId === learnerId)
    await transaction.commentThread.update({
      where: { id: threadId },
      data: { isResolved: false },
    });
  const recipients = await readRecipients(transaction, posting, threadId);
  const notices = { createMany: { data: recipients.map((userId) => ({ userId })) } };
  return transaction.comment.create({
    data: { threadId, authorId, text, requestKey, notices },
    select,
  });
}

/** A thread on the whole of each submission that lacks it, in a fixed number of queries. */
export async function postToEach(
  transaction: Queries,
  submissions: Submission[],
  posting: Pick<Posting, 'authorId' | 'text' | 'idempotencyKey'> & ClassScope,
): Promise<void> {
  const { authorId, classId, text, idempotencyKey } = posting;
  await requireCurrentClass(transaction, classId);
  const keyOf = (submissionId: number) => requestKeyOf(idempotencyKey, [submissionId], text);
  const earlier = await transaction.comment.findMany({
    where: { authorId, requestKey: { in: submissions.flatMap(({ id }) => keyOf(id) ?? []) } },
    select: { requestKey: true },
  });
  const used = new Set(earlier.map(({ requestKey }) => requestKey));
  const threads = await transaction.commentThread.createManyAndReturn({
    data: submissions
      .filter(({ id }) => !used.has(keyOf(id)))
      .map(({ id }) => ({ submissionId: id, classId })),
  });
  const comments = await transaction.comment.createManyAndReturn({
    data: threads.map(({ id, submissionId }) => ({
      threadId: id,
      authorId,
      text,
      requestKey: keyOf(submissionId),
    })),
    select: { id: true, threadId: true },
  });
  const learners = new Map(submissions.map(({ id, userId }) => [id, userId]));
  const told = new Map(threads.map(({ id, submissionId }) => [id, learners.get(submissionId)]));
  await transaction.notice.createMany({
    data: comments.map(({ id, threadId }) => ({ commentId: id, userId: told.get(threadId)! })),
  });
}

export async function readToldIds(db: Queries, threadId: number): Promise<string[]> {
  const notices = await db.notice.findMany({ where: { comment: { threadId } } });
  return uniq(notices.map(({ userId }) => userId));
}

/** After any change of a thread. */
export function announce(
  { events }: Services,
  { submissionId, isHelpRequest }: Pick<CommentThread, 'submissionId' | 'isHelpRequest'>,
  toldIds: string[],
): void {
  events.publish(`threads:${submissionId}`);
  if (isHelpRequest) events.publish('help-requests');
  for (const userId of toldIds) events.publish(`inbox:${userId}`);
}
