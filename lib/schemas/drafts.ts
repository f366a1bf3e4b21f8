import { z } from 'zod';
import { MAX_KEPT_INPUTS } from '../base/limits';
import { language, pageQuery } from './common';

export const ownerQuery = z.object({
  account: z.string().optional().describe('Refused unless this is the id of whoever is signed in'),
});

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

export const draftToSave = draft.extend(saveGuards);
export type DraftToSave = z.infer<typeof draftToSave>;

const reason = z
  .enum(['earlier', 'replaced', 'conflict'])
  .describe('A `conflict` could not be merged. It is pointed out until it is kept as `replaced`');

export const draftVersion = draft.extend({ reason, keptAt: z.iso.datetime() });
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
