// What a program did on one input, step by step. Each step holds only what changed before it.
import type { z } from 'zod';
import type { cellSchema, frameSchema, objectSchema, recordingSchema, stepSchema } from './schema';

export const MAX_STEPS = 10_000;
/** Further out, only the globals are kept up to date. */
export const WATCHED_FRAMES = 20;

export type Cell = z.infer<typeof cellSchema>;
export type Frame = z.infer<typeof frameSchema>;
export type RecordedObject = z.infer<typeof objectSchema>;
export type Step = z.infer<typeof stepSchema>;
export type Recording = z.infer<typeof recordingSchema>;

export function isReturn({ returns }: Step): boolean {
  return returns !== undefined;
}
