import { z } from 'zod';
import { partSchema } from './replay-parts';

export const MAX_FRAMES = 2000;
const MAX_PARTS = 6;
const MAX_SIDE = 2048;

const index = z.int().min(0).max(MAX_SIDE);
const cell = z.union([z.number(), z.string(), z.null()]).describe('Null is an empty cell');
const region = z.tuple([index, index, index, index]).describe('Top, left, height, width');

/** What changes from the frame before. The fields apply in this order. */
export const frameSchema = z.strictObject({
  caption: z.strictObject({ en: z.string(), ko: z.string() }),
  parts: z
    .array(partSchema)
    .min(1)
    .max(MAX_PARTS)
    .optional()
    .describe('Replaces all that is shown, in a replay without a grid'),
  move: z
    .array(z.tuple([index, index, index, index]))
    .optional()
    .describe('From row, from column, to row, to column; all at the same moment'),
  set: z
    .array(z.tuple([index, index, cell]))
    .optional()
    .describe('Row, column, value'),
  outline: z.array(region).optional().describe('Borders that stay for the later frames'),
  mark: z.array(region).optional().describe('What to look at in this frame only'),
  answer: z.string().optional().describe('Replaces the answer so far'),
  append: z.string().optional().describe('Adds to the answer so far'),
});

/** What a problem's tracer prints, as JSON. */
export const replaySchema = z.strictObject({
  spoiler: z
    .boolean()
    .optional()
    .describe('It gives the method away, so the reader is asked first'),
  grid: z
    .array(z.union([z.string().max(MAX_SIDE), z.array(cell).max(MAX_SIDE)]))
    .max(MAX_SIDE)
    .optional()
    .describe('The rows at the start. A string has a cell for each character'),
  frames: z.array(frameSchema).min(1).max(MAX_FRAMES),
});

export type Region = z.infer<typeof region>;
export type Frame = z.infer<typeof frameSchema>;
export type Replay = z.infer<typeof replaySchema>;
