import { z } from 'zod';
import { MAX_COMMENT, MAX_GROUP_RECIPIENTS, MAX_MARKED_NOTICES } from '../base/limits';
import { testData, verdict } from './common';

const id = z.int().min(1).max(1e9);
const text = z.string().max(MAX_COMMENT).describe('Plain text');
const lines = z.object({ first: id, last: id }).nullable().describe('From 1. Null for the whole');
export type Lines = z.infer<typeof lines>;

export const newComment = z.object({ text });
export const commentEdit = z.object({ text, revision: id.describe('The one that was edited') });
export type CommentEdit = z.infer<typeof commentEdit>;

export const newThread = z.object({
  text,
  lines: lines.default(null),
  classId: id.optional().describe('One of `classes`. By default the first'),
});
export type NewThread = z.infer<typeof newThread>;

export const threadEdit = z.object({ isResolved: z.boolean() });
export const postedComment = z.object({ id: z.int(), threadId: z.int() });
export type PostedComment = z.infer<typeof postedComment>;

const comment = z.object({
  id: z.int(),
  author: z.string(),
  isOwn: z.boolean(),
  isByStaff: z.boolean(),
  isUnread: z.boolean(),
  text,
  revision: z.int(),
  createdAt: z.iso.datetime(),
});
export type CommentView = z.infer<typeof comment>;

const thread = z.object({
  id: z.int(),
  className: z.string().nullable(),
  lines,
  isHelpRequest: z.boolean(),
  isResolved: z.boolean(),
  isArchived: z.boolean().describe('Its class is, so it takes no change'),
  canReply: z.boolean(),
  comments: z.array(comment),
});
export type ThreadView = z.infer<typeof thread>;

export const discussion = z.object({
  threads: z.array(thread),
  canStart: z.enum(['comment', 'helpRequest']).nullable(),
  classes: z.array(z.object({ id: z.int(), name: z.string() })).describe('For a new thread'),
  awaitsRelease: z.boolean().describe('An exam keeps the threads from the learner'),
});
export type Discussion = z.infer<typeof discussion>;

export const inboxItem = z.object({
  commentId: z.int(),
  threadId: z.int(),
  submissionId: z.int(),
  problem: z.string().nullable().describe('Its title, if the reader still sees it'),
  className: z.string().nullable(),
  author: z.string(),
  excerpt: z.string(),
  createdAt: z.iso.datetime(),
});
export type InboxItem = z.infer<typeof inboxItem>;

export const notice = inboxItem.extend({ isRead: z.boolean() });
export type NoticeView = z.infer<typeof notice>;

export const helpRequest = inboxItem.extend({
  isAnswered: z.boolean().describe('The last comment is by staff'),
});
export type HelpRequest = z.infer<typeof helpRequest>;

export const inboxState = z.object({
  unread: z.int(),
  stamp: z.string().describe('It changes with the unread notices and the open requests'),
  isInExam: z.boolean(),
});
export type InboxState = z.infer<typeof inboxState>;

export const readNotices = z.object({ comments: z.array(id).max(MAX_MARKED_NOTICES) });

const failureGroup = z.object({
  key: z.string().describe('It names the group within its problem'),
  kind: z.enum(['mistake', 'input', 'test', 'verdict', 'searching']),
  name: z.string().nullable().describe('Of the mistake, or of the first test that they fail'),
  verdict: verdict.nullable().describe('For the kind `verdict`'),
  hint: z.string().nullable(),
  example: testData
    .extend({ people: z.int().describe('How many of them were seen to fail on it') })
    .nullable()
    .describe('Their most common counterexample, unless it is too large to show'),
  people: z.array(
    z.object({
      username: z.string(),
      submissionId: z.int(),
      verdict,
      hadSolved: z.boolean().describe('An earlier submission was accepted'),
      hasComment: z.boolean().describe('Staff have commented on this submission'),
    }),
  ),
});
export type FailureGroup = z.infer<typeof failureGroup>;

export const problemFailures = z.object({
  slug: z.string(),
  title: z.string(),
  groups: z.array(failureGroup).describe('The largest first'),
  closed: z.int().describe('People whose work another set keeps from the reader'),
});
export type ProblemFailures = z.infer<typeof problemFailures>;

export const setFailures = z.object({
  problems: z.array(problemFailures),
  searches: z.object({ done: z.int(), total: z.int() }),
});
export type SetFailures = z.infer<typeof setFailures>;

export const groupComment = z.object({
  text,
  submissions: z.array(id).min(1).max(MAX_GROUP_RECIPIENTS),
});
export type GroupComment = z.infer<typeof groupComment>;

export const sentGroupComment = z.object({ submissions: z.int() });
