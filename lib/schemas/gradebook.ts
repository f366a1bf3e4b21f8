import { z } from 'zod';
import { listOf } from './common';
import { SET_KINDS } from './set-terms';

const MAX_REASON_LENGTH = 500;

const instant = z.iso.datetime();

const revision = z
  .int32()
  .min(0)
  .default(0)
  .describe('That of the override that is replaced, or 0 if there is none. Any other is 409');

export const overrideEdit = z.object({
  score: z
    .number()
    .min(0)
    .nullable()
    .describe("Up to the set's maximum, and rounded to hundredths. Null excuses the learner"),
  reason: z
    .string()
    .trim()
    .min(1)
    .max(MAX_REASON_LENGTH)
    .regex(/^\P{Cc}*$/u)
    .describe('The learner can read it'),
  revision,
});
export type OverrideEdit = z.infer<typeof overrideEdit>;

export const overrideQuery = z.object({ revision: z.coerce.number().pipe(z.int32().min(1)) });

export const gradeOverride = z.object({
  revision: z.int(),
  score: z.number().nullable().describe('Null if the learner is excused'),
  reason: z.string(),
  givenBy: z.string(),
  givenAt: instant,
});
export type GradeOverride = z.infer<typeof gradeOverride>;

const gradeMark = z.enum(['pending', 'overridden', 'excused', 'late', 'extended', 'joinedLate']);
export type GradeMark = z.infer<typeof gradeMark>;

const grade = z.object({
  id: z.int().describe('Of the set'),
  score: z.number().describe("The override's if it has one, or else the computed one"),
  maxScore: z.number(),
  computedScore: z.number(),
  stage: z
    .enum(['scheduled', 'running', 'counted'])
    .describe('For this learner. A total takes the sets that are `counted` and not `excused`'),
  marks: z
    .array(gradeMark)
    .describe('`pending`: a submission that has no verdict yet, or `IE`, could raise `score`'),
  override: gradeOverride.nullable(),
});
export type Grade = z.infer<typeof grade>;

const gradeTotal = z.object({
  total: z.number().nullable().describe('The weighted mean in percent. Null while no set counts'),
  isTotalPending: z.boolean().describe('A set that it takes is `pending`'),
});
export type GradeTotal = z.infer<typeof gradeTotal>;

const gradedLearner = z.object({
  username: z.string(),
  studentNumber: z.string(),
  fullName: z.string(),
  isSuspended: z.boolean(),
});
export type GradedLearner = z.infer<typeof gradedLearner>;

const gradedSet = z.object({
  id: z.int(),
  title: z.string(),
  kind: z.enum(SET_KINDS),
  weight: z.number(),
});

const gradeColumn = gradedSet.extend({
  maxScore: z.number(),
  unpublished: z.array(z.object({ slug: z.string(), isCounted: z.boolean() })),
});
export type GradeColumn = z.infer<typeof gradeColumn>;

const gradeRow = gradedLearner.extend({ ...gradeTotal.shape, sets: z.array(grade) });
export type GradeRow = z.infer<typeof gradeRow>;

export const gradebook = listOf(gradeRow).extend({
  sets: z.array(gradeColumn).describe('In the order of their opening, as in each row'),
  learners: z.int().describe('In the whole class'),
});
export type Gradebook = z.infer<typeof gradebook>;

const problemGrade = z.object({
  problem: z
    .object({ slug: z.string(), title: z.string() })
    .nullable()
    .describe('Null for a learner who can no longer see it'),
  score: z.number(),
  maxScore: z.number(),
  state: z.enum(['solved', 'late', 'tried', 'untried']),
  tries: z.int(),
  submission: z
    .object({ id: z.int(), submittedAt: instant })
    .nullable()
    .describe('The one that solved it, or else the last that counts'),
  pending: z
    .object({ id: z.int(), hasJudgeFailed: z.boolean() })
    .nullable()
    .describe('The first submission without a verdict that could raise the score'),
});
export type ProblemGrade = z.infer<typeof problemGrade>;

const setReport = gradedSet.extend({
  ...grade.shape,
  maxScore: z.number().nullable().describe('Null until one has started a personal window'),
  dueAt: instant.nullable().describe('With any extension'),
  extensionReason: z.string().nullable().describe('For staff'),
  problems: z.array(problemGrade).nullable().describe('Null for one who never started the exam'),
});
export type SetReport = z.infer<typeof setReport>;

export const gradeReport = gradeTotal.extend({ sets: z.array(setReport) });
export type GradeReport = z.infer<typeof gradeReport>;

export const gradeChange = z.object({
  id: z.int(),
  username: z.string(),
  set: gradedSet.pick({ id: true, title: true }),
  problem: z.object({ slug: z.string(), title: z.string() }).describe('What was rejudged'),
  before: z.number(),
  after: z.number(),
  isOverridden: z.boolean().describe('An override stands in place of both scores'),
  changedAt: instant,
});
export type GradeChange = z.infer<typeof gradeChange>;

export const gradeChangeIds = z.object({ ids: z.array(z.int32()).min(1).max(200) });
