// A submission's threads, as one person sees them.
import { closedExamsOf } from '../access/work-rules';
import type { Person } from '../accounts/person';
import { isRefusal } from '../base/refusal';
import { distinctReadings } from '../base/watch';
import type { Queries } from '../db/database';
import type { Discussion, ThreadView } from '../schemas';
import type { Services } from '../services';
import { readClassIdsToAsk } from '../submissions/work-facts';
import { classIdsToCommentFor, mayReadThread, mayReply, type OpenWork, openWork } from './access';

async function readThreads(db: Queries, work: OpenWork): Promise<ThreadView[]> {
  const { person, submission } = work;
  const rows = await db.$transaction((transaction) =>
    transaction.commentThread.findMany({
      // A thread's comments may all have gone with their author's account.
      where: { submissionId: submission.id, comments: { some: {} } },
      include: {
        class: { select: { name: true, archivedAt: true } },
        comments: {
          include: {
            author: { select: { name: true } },
            notices: { where: { userId: person.id, isRead: false } },
          },
          orderBy: { id: 'asc' },
        },
      },
      orderBy: { id: 'asc' },
    }),
  );
  return rows
    .filter((thread) => mayReadThread(work, thread))
    .map(({ id, firstLine, lastLine, isHelpRequest, isResolved, comments, ...thread }) => ({
      ...{ id, isHelpRequest, isResolved },
      className: thread.class?.name ?? null,
      lines: firstLine && lastLine ? { first: firstLine, last: lastLine } : null,
      isArchived: Boolean(thread.class?.archivedAt),
      canReply: !thread.class?.archivedAt && mayReply(work, thread),
      comments: comments.map(({ id, text, revision, ...comment }) => ({
        ...{ id, text, revision },
        author: comment.author.name,
        isOwn: comment.authorId === person.id,
        isByStaff: comment.authorId !== submission.userId,
        isUnread: comment.notices.length > 0,
        createdAt: comment.createdAt.toISOString(),
      })),
    }));
}

/** What a new thread of this person's would be, and the classes in which they can start it. */
export async function readStart(
  db: Queries,
  work: OpenWork,
): Promise<{ kind: NonNullable<Discussion['canStart']>; classIds: (number | null)[] }> {
  const { person, submission } = work;
  if (submission.userId !== person.id)
    return { kind: 'comment', classIds: classIdsToCommentFor(work) };
  const current = await db.judgement.findUnique({
    where: { id: submission.currentId ?? '' },
    select: { verdict: true },
  });
  const classIds = await readClassIdsToAsk(db, person, submission, current?.verdict ?? null);
  return { kind: 'helpRequest', classIds };
}

export async function readDiscussion(
  services: Services,
  id: string,
  person: Person,
): Promise<Discussion> {
  const { db } = services;
  const work = await openWork(services, id, person);
  const { kind, classIds } = await readStart(db, work);
  const classes = await db.classroom.findMany({
    where: { id: { in: classIds.filter((classId) => classId !== null) } },
    select: { id: true, name: true },
  });
  return {
    threads: await readThreads(db, work),
    canStart: classIds.length > 0 ? kind : null,
    classes: classIds.flatMap((classId) => classes.filter(({ id }) => id === classId)),
    awaitsRelease: closedExamsOf(work.facts).length > 0,
  };
}

/** It ends when the threads are no longer open to this person. */
export async function* watchDiscussion(
  services: Services,
  id: number,
  person: Person,
  signal: AbortSignal,
): AsyncGenerator<Discussion> {
  const changes = services.events.changes([`threads:${id}`, `submission:${id}`, 'sets'], signal);
  try {
    yield* distinctReadings(changes, () => readDiscussion(services, `${id}`, person));
  } catch (error) {
    if (!isRefusal(error)) throw error;
  }
}
