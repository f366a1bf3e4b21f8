import { z } from 'zod';
import { MAX_SHIFT_DAYS } from '../base/limits';
import { label, listOf } from './common';
import { classListPreview, classListQuery, enrolment } from './people';
import { CLASS_ROLES } from './set-terms';

const classRole = z.enum(CLASS_ROLES);

export const className = z.object({ name: label.min(1) });

export const classroom = z.object({
  id: z.int(),
  name: z.string(),
  joinCode: z.string().nullable().describe('Null while it is off, and for all but teachers'),
  role: classRole.nullable().describe('Of whoever asks. Null for an admin who is no member'),
  learners: z.int(),
  archivedAt: z.iso.datetime().nullable(),
});
export type Classroom = z.infer<typeof classroom>;

export const classCopy = className.extend({
  shiftDays: z
    .int()
    .min(0)
    .max(MAX_SHIFT_DAYS)
    .describe('How much later each of its sets opens and is due'),
});
export type ClassCopy = z.infer<typeof classCopy>;

export const joining = z.object({ code: z.string().max(400).describe('The code, or the link') });

export const memberEdit = z.object({
  role: classRole,
  studentNumber: label.optional(),
  fullName: label.optional(),
});
export type MemberEdit = z.infer<typeof memberEdit>;

export const member = z.object({
  username: z.string(),
  role: classRole,
  studentNumber: z.string(),
  fullName: z.string(),
  joinedAt: z.iso.datetime(),
  isSuspended: z.boolean(),
  mayChange: z.boolean().describe('Whoever asks may change or end this membership'),
  mayReset: z.boolean().describe('Whoever asks may reset its password'),
});
export type Member = z.infer<typeof member>;

const columnDetail = z.enum(['studentNumber', 'fullName', 'none']);
export type ColumnDetail = z.infer<typeof columnDetail>;

export const memberListQuery = classListQuery.extend({
  details: z
    .preprocess(
      (given) => (typeof given === 'string' ? given.split(',') : given),
      z
        .array(columnDetail)
        .refine((all) => all.indexOf('studentNumber') === all.lastIndexOf('studentNumber')),
    )
    .optional()
    .describe('What each column is kept as, with commas. At most one is `studentNumber`'),
});
export type MemberListQuery = z.infer<typeof memberListQuery>;

const listedMember = member.pick({ studentNumber: true, fullName: true }).extend({
  account: z
    .enum(['new', 'existing', 'member'])
    .describe('The list creates it, only enrols it, or finds it in the class'),
});

export const memberListPreview = classListPreview.extend({
  details: z.array(columnDetail),
  items: z.array(classListPreview.shape.items.element.extend(listedMember.shape)),
});
export type MemberListPreview = z.infer<typeof memberListPreview>;

const enrolledMember = enrolment.shape.items.element.extend(listedMember.shape);
export type EnrolledMember = z.infer<typeof enrolledMember>;
export const memberEnrolment = z.object({ items: z.array(enrolledMember) });

const classRank = z.object({
  rank: z.int(),
  username: z.string(),
  points: z.number().describe('After any late penalty'),
  solved: z.int(),
  reachedAt: z.iso.datetime(),
});
export type ClassRank = z.infer<typeof classRank>;
export const classBoard = listOf(classRank).extend({ mine: classRank.nullable(), people: z.int() });
export type ClassBoard = z.infer<typeof classBoard>;
