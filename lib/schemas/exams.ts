import { z } from 'zod';
import { MAX_ADDED_MINUTES } from '../base/limits';
import { language } from './common';

const instant = z.iso.datetime();
const now = instant.describe("By the server's clock");
const heading = z.object({ slug: z.string(), title: z.string() });

export const addedTime = z.object({
  minutes: z.int().min(1).max(MAX_ADDED_MINUTES),
  revision: z
    .int32()
    .optional()
    .describe("The set's. If there is a newer one: 409, so that a retry adds nothing twice"),
});
export type AddedTime = z.infer<typeof addedTime>;

const ownExam = z.object({
  id: z.int(),
  revision: z.int(),
  title: z.string(),
  minutes: z.int().nullable().describe('The length of a personal window, with any extra time'),
  startedAt: instant.nullable().describe('Null until a personal window is started'),
  endsAt: instant.describe('The first instant that is late. Before the start, the latest end'),
  isRunning: z.boolean().describe('It has not ended for everyone'),
  problems: z.array(heading).describe('Empty until it is started'),
});
export type OwnExam = z.infer<typeof ownExam>;

export const ownExams = z.object({
  now,
  exams: z.array(ownExam).describe('Last started first'),
  spreadMs: z
    .int()
    .describe('Before asking for more, wait a random part of this: many hear the same'),
});
export type OwnExams = z.infer<typeof ownExams>;

const examinee = z.object({
  username: z.string(),
  fullName: z.string().describe('From a class list, or empty'),
  state: z
    .enum(['notStarted', 'started', 'stalled', 'submitted', 'outOfTime'])
    .describe('`submitted` is to every problem'),
  endsAt: instant.nullable().describe('Null until a personal window is started'),
  activeAt: instant.nullable().describe('The last saved edit, run or submission, or the start'),
  cells: z.array(
    z
      .object({ status: z.enum(['solved', 'tried', 'judging']), submissionId: z.int() })
      .nullable()
      .describe('For each problem. Null without a submission'),
  ),
});
export type Examinee = z.infer<typeof examinee>;

export const liveExam = z.object({
  now,
  revision: z.int(),
  phase: z.enum(['scheduled', 'open', 'due', 'released']).describe('With every extension'),
  opensAt: instant,
  endsAt: instant.describe('For the last person'),
  problems: z.array(heading),
  counts: z.record(examinee.shape.state, z.int()),
  examinees: z.array(examinee).describe('By name. In a crowd, those who have started are kept'),
});
export type LiveExam = z.infer<typeof liveExam>;

export const examDraft = z.object({
  problem: z.string(),
  title: z.string(),
  language,
  source: z.string(),
  savedAt: instant,
  isLate: z.boolean().describe("It reached the server after its owner's time was up"),
});
export type ExamDraft = z.infer<typeof examDraft>;
