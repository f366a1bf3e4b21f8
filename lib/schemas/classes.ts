import { z } from 'zod';
import { label } from './common';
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
  isCreatedForClass: z.boolean().describe('The account was made from a list of this class'),
  mayChange: z.boolean().describe('Whoever asks may change or end this membership'),
});
export type Member = z.infer<typeof member>;
