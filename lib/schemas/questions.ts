import { z } from 'zod';
import { SHOWN_CHARACTERS } from '@/judge/contract/excerpt';
import { PROPERTY_KINDS } from '@/judge/contract/search';
import { MAX_REPORT_COMMENT } from '../base/limits';
import { verdict } from './common';

const decision = z.enum(['open', 'kept', 'dismissed']);

const inferredProperty = z.object({
  id: z.string(),
  kind: z.enum(PROPERTY_KINDS),
  description: z.string(),
  canDeclare: z.boolean().describe('A key of the input spec can say it'),
  decision: decision.describe('The search keeps to it unless it is dismissed'),
});
export type InferredProperty = z.infer<typeof inferredProperty>;

export const inferredProperties = z.object({
  revision: z.int().describe('Of the definition'),
  items: z.array(inferredProperty),
});
export type InferredProperties = z.infer<typeof inferredProperties>;

export const propertyDecision = z.object({
  id: z.string().max(1000),
  decision: z.enum([...decision.options, 'declared']).describe('`declared` edits the input spec'),
  revision: z
    .int()
    .optional()
    .describe('For `declared`, the one that was read. Any other gives 409'),
});
export type PropertyDecision = z.infer<typeof propertyDecision>;

const plainText = z.string().regex(/^[^\0]*$/);

export const newInputReport = z.object({
  input: plainText.min(1).max(SHOWN_CHARACTERS).describe('The counterexample, or its start'),
  comment: plainText.trim().max(MAX_REPORT_COMMENT).default('').describe('Which rule it breaks'),
});
export type NewInputReport = z.infer<typeof newInputReport>;

export const inputReport = z.object({
  id: z.int(),
  input: z.string().describe('Cut at 64 KB'),
  createdAt: z.iso.datetime(),
  isOutdated: z.boolean().describe('The problem has changed since'),
  username: z.string().nullable().describe('Who says that the input is impossible'),
  comment: z.string(),
  disagreement: z
    .object({ solution: z.string(), verdict, expected: z.string(), actual: z.string().nullable() })
    .nullable()
    .describe('Or else, the correct solution that differs from the reference on it'),
});
export type InputReport = z.infer<typeof inputReport>;
