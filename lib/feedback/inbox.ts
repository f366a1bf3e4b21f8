// The comments that were written to someone, and the requests for help that are theirs to answer.
import sortBy from 'lodash/sortBy.js';
import uniq from 'lodash/uniq.js';
import { excerpt } from '@/judge/contract/excerpt';
import { hashOf } from '@/judge/host/hash';
import { classesAssistedBy, problemsSeenBy } from '../access/filters';
import { can, SITE } from '../access/policy';
import { classIdsOf } from '../access/roles';
import type { Person } from '../accounts/person';
import type { Topic } from '../base/events';
import { type Page, type PageRequest, sliceOf, toPage } from '../base/paging';
import { distinctReadings, pacedChanges } from '../base/watch';
import type { Queries } from '../db/database';
import type { Prisma } from '../db/generated/client';
import type { Locale } from '../i18n/locale';
import { listHeadings } from '../problems/problems';
import type { HelpRequest, InboxItem, InboxState, NoticeView } from '../schemas';
import type { Services } from '../services';
import { readWorkFacts } from '../submissions/work-facts';
import { readClosure } from './access';

const EXCERPT = 240;
/** No more unread notices are counted, and no more open requests are listed. */
const MOST = 500;

const PLACE = { submission: true, class: { select: { name: true } } } as const;
const WITH_PLACE = { author: { select: { name: true } }, thread: { include: PLACE } } as const;
type Placed = Prisma.CommentGetPayload<{ include: typeof WITH_PLACE }>;

/** Rights change after a notice is stored, so they are asked again. */
async function readable<Row extends Placed>(
  db: Queries,
  person: Person,
  rows: Row[],
): Promise<Row[]> {
  const submissions = rows.map(({ thread }) => thread.submission);
  const facts = await readWorkFacts(db, submissions);
  return rows.filter(({ thread: { classId } }, index) =>
    can(person, 'readThread', { ...facts[index], classId }),
  );
}

async function present(
  db: Queries,
  person: Person,
  locale: Locale,
  rows: Placed[],
): Promise<InboxItem[]> {
  const id = { in: uniq(rows.map(({ thread }) => thread.submission.problemId)) };
  const problems = await listHeadings(db, { id, ...problemsSeenBy(person) }, locale);
  return rows.map(({ id: commentId, threadId, thread, author, text, createdAt }) => ({
    ...{ commentId, threadId, submissionId: thread.submissionId },
    problem: problems.find(({ id }) => id === thread.submission.problemId)?.title ?? null,
    className: thread.class?.name ?? null,
    author: author.name,
    excerpt: excerpt(text, EXCERPT),
    createdAt: createdAt.toISOString(),
  }));
}

/** In the query, so that not even a page's length tells of a withheld comment. */
function apartFrom(problemIds: number[]): Prisma.CommentThreadWhereInput {
  return { submission: { problemId: { notIn: problemIds } } };
}

export async function listNotices(
  db: Queries,
  person: Person,
  locale: Locale,
  { limit, cursor }: PageRequest,
): Promise<Page<NoticeView>> {
  const own = { userId: person.id };
  const thread = apartFrom((await readClosure(db, person)).problemIds);
  const rows = await db.$transaction((transaction) =>
    transaction.notice.findMany({
      where: { ...own, commentId: { lt: cursor }, comment: { thread } },
      include: { comment: { include: WITH_PLACE } },
      orderBy: { commentId: 'desc' },
      take: limit + 1,
    }),
  );
  const comments = rows.map(({ comment, isRead }) => ({ ...comment, isRead }));
  const { items, next } = toPage(comments, limit, ({ id }) => id);
  const shown = await readable(db, person, items);
  const presented = await present(db, person, locale, shown);
  return {
    items: presented.map((item, index) => ({ ...item, isRead: shown[index].isRead })),
    next,
  };
}

export async function markNoticesRead(
  { db, events }: Services,
  person: Person,
  commentIds: number[],
): Promise<void> {
  const thread = apartFrom((await readClosure(db, person)).problemIds);
  await db.notice.updateMany({
    where: { userId: person.id, commentId: { in: commentIds }, comment: { thread } },
    data: { isRead: true },
  });
  events.publish(`inbox:${person.id}`);
}

export function answersRequests(person: Person): boolean {
  return can(person, 'reviewWork', SITE) || classIdsOf(person, 'assistant').length > 0;
}

/** Each by the learner's latest comment in it. Those who have waited longest come first. */
async function readOpenRequests(
  db: Queries,
  person: Person,
  closedIds: number[],
): Promise<(Placed & { isAnswered: boolean })[]> {
  if (!answersRequests(person)) return [];
  const threads = await db.$transaction((transaction) =>
    transaction.commentThread.findMany({
      where: {
        ...{ isHelpRequest: true, isResolved: false, ...apartFrom(closedIds) },
        class: { ...classesAssistedBy(person), archivedAt: null },
      },
      include: {
        ...PLACE,
        comments: { include: { author: WITH_PLACE.author }, orderBy: { id: 'asc' } },
      },
      orderBy: { id: 'desc' },
      take: MOST,
    }),
  );
  const requests = threads.flatMap(({ comments, ...thread }) => {
    const asked = comments.findLast(({ authorId }) => authorId === thread.submission.userId);
    if (!asked || asked.authorId === person.id) return [];
    return { ...asked, thread, isAnswered: asked !== comments.at(-1) };
  });
  return sortBy(await readable(db, person, requests), ['isAnswered', 'id']);
}

export async function listHelpRequests(
  db: Queries,
  person: Person,
  locale: Locale,
  request: PageRequest,
): Promise<Page<HelpRequest>> {
  const { problemIds } = await readClosure(db, person);
  const { items, next } = sliceOf(await readOpenRequests(db, person, problemIds), request);
  const presented = await present(db, person, locale, items);
  return {
    items: presented.map((item, at) => ({ ...item, isAnswered: items[at].isAnswered })),
    next,
  };
}

async function readUnreadIds(db: Queries, person: Person, closedIds: number[]): Promise<number[]> {
  const rows = await db.$transaction((transaction) =>
    transaction.notice.findMany({
      where: { userId: person.id, isRead: false, comment: { thread: apartFrom(closedIds) } },
      include: { comment: { include: WITH_PLACE } },
      orderBy: { commentId: 'desc' },
      take: MOST,
    }),
  );
  const comments = rows.map(({ comment }) => comment);
  return (await readable(db, person, comments)).map(({ id }) => id);
}

/** For the header of every page. Null for someone in no class who has never had a comment. */
export async function countUnread(db: Queries, person: Person): Promise<number | null> {
  const first = await db.notice.findFirst({
    where: { userId: person.id },
    orderBy: { isRead: 'asc' },
  });
  const hasUnread = first?.isRead === false;
  const closedIds = hasUnread ? (await readClosure(db, person)).problemIds : [];
  const count = hasUnread ? (await readUnreadIds(db, person, closedIds)).length : 0;
  if (count > 0 || person.memberships.length > 0) return count;
  if (!first) return null;
  // A withheld notice must not bring the inbox into the header.
  const thread = apartFrom(closedIds);
  return (await db.notice.findFirst({ where: { userId: person.id, comment: { thread } } })) && 0;
}

export async function readInboxState(db: Queries, person: Person): Promise<InboxState> {
  const { problemIds, isInExam } = await readClosure(db, person);
  const unreadIds = await readUnreadIds(db, person, problemIds);
  const requests = await readOpenRequests(db, person, problemIds);
  const states = requests.map(({ id, isAnswered }) => [id, isAnswered]);
  return { unread: unreadIds.length, stamp: hashOf(JSON.stringify([unreadIds, states])), isInExam };
}

export function watchInbox(
  { db, events }: Services,
  person: Person,
  signal: AbortSignal,
): AsyncGenerator<InboxState> {
  const topics: Topic[] = [`inbox:${person.id}`, 'sets'];
  if (answersRequests(person)) topics.push('help-requests');
  return distinctReadings(pacedChanges(events, topics, signal), () => readInboxState(db, person));
}
