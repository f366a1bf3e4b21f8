// Apart from `recording.ts`, so that a page can read a recording without loading zod.
import { z } from 'zod';

const count = z.int().nonnegative();

/** A plain value as text, such as `3`, `"ab"` or `None`, or the id of an object. */
export const cellSchema = z.union([z.string(), count]);

export const frameSchema = z.object({
  depth: count.describe('0 for the globals and the code outside any function'),
  id: count.describe('Of this one call'),
  name: z.string(),
  variables: z.array(z.tuple([z.string(), cellSchema])),
});

export const objectSchema = z.object({
  id: count,
  kind: z.enum(['array', 'set', 'map', 'record']),
  type: z.string().describe("In the language's own word"),
  length: count.describe('More than its items, if it was too long to record whole'),
  items: z.array(cellSchema),
  keys: z.array(cellSchema).optional().describe("A map's keys, or the names of a record's fields"),
});

export const stepSchema = z.object({
  line: count.describe('About to run, unless the step is a return'),
  depth: count,
  printed: count.describe('How many UTF-16 units of the output had been written'),
  returns: cellSchema.nullable().optional().describe('Set on a return. Null is no value'),
  loop: z.tuple([count, count]).optional().describe("At a loop's test: its first and last line"),
  frames: z.array(frameSchema).optional(),
  objects: z.array(objectSchema).optional(),
});

export const cutSchema = z.enum(['steps', 'size']);

export const recordingSchema = z.object({
  steps: z.array(stepSchema),
  output: z.string(),
  cut: cutSchema.nullable().describe('The bound that ended it before the program did'),
});
