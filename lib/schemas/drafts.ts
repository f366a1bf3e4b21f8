import { z } from 'zod';
import { MAX_KEPT_INPUTS } from '../base/limits';
import { language, pageQuery } from './common';

export const ownerQuery = z.object({
  account: z.string().optional().describe('Refused unless this is the id of whoever is signed in'),
  exam: z.coerce
    .number<number>()
    .int()
    .min(0)
    .optional()
    .describe('The exam that the work belongs to, or 0 for none. By default the one that runs'),
});
export type WorkOwner = z.infer<typeof ownerQuery>;

const revision = z.int().describe('Goes up by one with each save');
const saveGuards = {
  ...ownerQuery.shape,
  revision: z
    .int()
    .min(0)
    .optional()
    .describe('The one that was edited, or 0 for none. If there is a newer one, the reply is 409'),
};

export const draft = z.object({ language, source: z.string() });
export type Draft = z.infer<typeof draft>;

export const draftsQuery = pageQuery.extend(ownerQuery.shape);

export const savedDraft = draft.extend({
  revision,
  hasConflict: z.boolean().describe('Its history has a version whose reason is `conflict`'),
});
export type SavedDraft = z.infer<typeof savedDraft>;

export const draftToSave = draft.extend({
  ...saveGuards,
  replaces: z
    .array(z.string())
    .max(2)
    .optional()
    .describe('For lack of a revision: what the draft may hold. Other code is kept as a conflict'),
});
export type DraftToSave = z.infer<typeof draftToSave>;

const reason = z
  .enum(['earlier', 'replaced', 'conflict'])
  .describe('A `conflict` could not be merged. It is pointed out until it is kept as `replaced`');

export const draftVersion = draft.extend({
  reason: z.enum([...reason.options, 'exam']).describe('`exam` is the draft of one that is over'),
  keptAt: z.iso.datetime(),
});
export type DraftVersion = z.infer<typeof draftVersion>;

export const draftHistoryQuery = draftsQuery.extend({ language });

export const draftVersionToKeep = draft.extend({ reason, ...ownerQuery.shape });
export type DraftVersionToKeep = z.infer<typeof draftVersionToKeep>;

const inputs = z
  .array(z.string())
  .max(MAX_KEPT_INPUTS)
  .nullable()
  .describe('Null stands for the samples');

export const runInputs = z.object({ inputs, revision });
export type SavedRunInputs = z.infer<typeof runInputs>;

export const runInputsToSave = z.object({ inputs, ...saveGuards });
export type RunInputsToSave = z.infer<typeof runInputsToSave>;
