import { z } from 'zod';
import { filter, label, language, pageQuery, verdict } from './common';
import { submissionSummary } from './solving';

const role = z.enum(['learner', 'admin']);
export const newRole = z.object({ role });

export const newName = z.object({ username: z.string() });

export const peopleQuery = pageQuery.extend({ search: filter(label) });
export type PeopleQuery = z.infer<typeof peopleQuery>;

export const personSummary = z.object({
  username: z.string(),
  role,
  isEnrolled: z.boolean().describe('It was made from a class list'),
  createdAt: z.iso.datetime(),
  suspendedAt: z.iso.datetime().nullable(),
  submissions: z.int(),
});
export type PersonSummary = z.infer<typeof personSummary>;

export const newPassword = z.object({ password: z.string().describe('It cannot be read again') });

const enrolled = z.object({
  username: z.string(),
  password: z.string().nullable().describe('Null if the list gave one'),
});
export type Enrolled = z.infer<typeof enrolled>;
export const enrolment = z.object({ items: z.array(enrolled) });
export const savedPasswords = z.object({ usernames: z.array(z.string()) });

const columnMeaning = z.enum(['name', 'password', 'ignore']);
export type ColumnMeaning = z.infer<typeof columnMeaning>;

export const classListQuery = z.object({
  sheet: z.string().optional().describe('Of a workbook, by name'),
  headings: z.coerce.number().int().min(0).optional().describe('Their line, or 0 for none'),
  columns: z
    .preprocess(
      (given) => (typeof given === 'string' ? given.split(',') : given),
      z
        .array(columnMeaning)
        .refine((columns) => columns.indexOf('password') === columns.lastIndexOf('password')),
    )
    .optional()
    .describe('The meaning of each, with commas. At most one is `password`'),
});
export type ClassListQuery = z.infer<typeof classListQuery>;

const classListRow = z.object({ line: z.int(), cells: z.array(z.string()) });
export const classListPreview = z.object({
  text: z.string().describe('The list as it was read'),
  sheets: z.array(z.string()),
  sheet: z.string().nullable(),
  firstRows: z.array(classListRow),
  headings: classListRow.nullable(),
  columns: z.array(columnMeaning),
  doubt: z.string().nullable().describe('Why creating would be refused as ambiguous'),
  items: z.array(
    classListRow.extend({
      username: z.string(),
      password: z.string().nullable().describe('Null if one would be generated'),
      fault: z.string().nullable(),
    }),
  ),
});
export type ClassListPreview = z.infer<typeof classListPreview>;

export const siteSettings = z.object({
  signUp: z.enum(['open', 'invitation', 'closed']),
  invitationCode: label,
  timeZone: label.describe('An IANA name. Weeks and months of the leaderboard start by it'),
  editorialLock: z
    .enum(['none', 'due', 'solved'])
    .describe('`due` locks an editorial until its problem is solved or due'),
  tagsVisible: z.enum(['always', 'afterSolving']).describe('To all but admins'),
  peopleVisibleTo: z.enum(['anyone', 'users']).describe('Boards, profiles and recent submissions'),
});
export type SiteSettings = z.infer<typeof siteSettings>;
export const siteSettingsChange = siteSettings
  .partial()
  .extend({
    base: siteSettings
      .partial()
      .optional()
      .describe('The values that were read. A setting that has changed since is refused with 409'),
  })
  .strict();
export type SiteSettingsChange = z.infer<typeof siteSettingsChange>;

export const submissionFilters = pageQuery.extend({
  user: filter(label),
  problem: filter(label),
  language: filter(language),
  verdict: filter(verdict),
});
export type SubmissionFilters = z.infer<typeof submissionFilters>;

export const ownedSubmission = submissionSummary.extend({ username: z.string() });
export type OwnedSubmission = z.infer<typeof ownedSubmission>;

const tally = z.object({ submissions: z.int(), people: z.int() });
export const mistakeReport = z.object({
  mistakes: z.array(tally.extend({ name: z.string(), hint: z.string().nullable() })),
  unmatched: tally.describe('Searched, and like none of the wrong solutions'),
  unsearched: tally,
});
export type MistakeReport = z.infer<typeof mistakeReport>;

export const adminAction = z.object({
  id: z.int(),
  createdAt: z.iso.datetime(),
  admin: z.string(),
  action: z.string().describe('The id of an operation, or of a command'),
  subject: z.record(z.string(), z.string()),
  sentence: z.string(),
});
export type AdminAction = z.infer<typeof adminAction>;
