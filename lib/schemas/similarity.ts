import { z } from 'zod';
import { filter, language, listOf, pageQuery } from './common';

export const similarityQuery = pageQuery.extend({
  problem: filter(z.string().max(64)).describe("The slug of one of the set's problems"),
});
export type SimilarityQuery = z.infer<typeof similarityQuery>;

const similarPair = z.object({
  problem: z.string(),
  usernames: z.array(z.string()).length(2),
  similarity: z.number().min(0).max(1),
  submissions: z
    .array(z.object({ id: z.int(), language, submittedAt: z.iso.datetime() }))
    .length(2)
    .describe('In the order of the usernames'),
});
export type SimilarPair = z.infer<typeof similarPair>;

export const similarity = listOf(similarPair).extend({
  skipped: z
    .array(z.object({ problem: z.string(), username: z.string(), submissionId: z.int() }))
    .describe('Submissions that are in no pair, because they were too long or too hard to parse'),
  withheld: z
    .int()
    .describe('How many more are in no pair, because the caller may not read them yet'),
});
export type Similarity = z.infer<typeof similarity>;
