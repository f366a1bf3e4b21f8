import { z } from 'zod';
import { language } from './common';

export const healthDetails = z.object({
  queue: z.array(
    z.object({
      kind: z.string(),
      waiting: z.int(),
      running: z.int(),
      oldestWaitMs: z.int().nullable(),
    }),
  ),
  workers: z.array(
    z.object({
      sandbox: z.string(),
      slots: z.int(),
      languages: z.array(
        z.union([
          z.object({ id: language, available: z.literal(true), version: z.string() }),
          z.object({
            id: language,
            available: z.literal(false),
            reason: z.string(),
            fix: z.string(),
            detail: z.string().optional().describe('What the tool said'),
          }),
        ]),
      ),
    }),
  ),
  disks: z.array(
    z.object({
      holds: z.enum(['data', 'cache']),
      freeBytes: z.number(),
      totalBytes: z.number(),
      state: z.enum(['ok', 'low', 'full']),
    }),
  ),
  errors: z.array(
    z.object({
      createdAt: z.iso.datetime(),
      submission: z.int().nullable(),
      fault: z.object({ kind: z.string(), attempt: z.int() }).nullable().describe('Null for an IE'),
      reason: z.string(),
    }),
  ),
});
export type HealthDetails = z.infer<typeof healthDetails>;
