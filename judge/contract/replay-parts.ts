// The labelled pictures that a frame of a replay may show. Each is given whole, as it then stands.
import { z } from 'zod';

const MAX_CELLS = 128;
const MAX_LIST_NODES = 64;
/** The level order of the largest tree that is drawn, with a null for each absent child. */
const MAX_TREE_PLACES = 129;
const MAX_GRID_SIDE = 24;
const LONGEST_NAME = 12;
const LONGEST_VALUE = 20;
const LONGEST_LABEL = 80;

const listOf = <Item extends z.ZodType>(item: Item, most = MAX_CELLS) => z.array(item).max(most);

const index = z.int().min(0);
const value = z.union([z.number(), z.string().max(LONGEST_VALUE)]);
const cell = value.nullable().describe('Null is an empty cell');
const height = z.number().min(0);
const text = z.string().max(LONGEST_LABEL);
const label = z.union([text, z.strictObject({ en: text, ko: text })]);
const name = z.string().min(1).max(LONGEST_NAME);

const emphasis = {
  mark: listOf(index).optional().describe('What to look at'),
  changed: listOf(index).optional().describe('What has just been written'),
  dimmed: listOf(index).optional().describe('What is done with, or ruled out'),
};

const indexed = {
  pointers: z.record(name, z.int()).optional().describe('Names, each with its index'),
  range: z.tuple([index, index]).optional().describe('The first and the last index of a stretch'),
};

const nodePointers = z
  .record(name, index.nullable())
  .optional()
  .describe('Names, each with the index of its node in `values`, or null');

const array = z.strictObject({
  kind: z.literal('array'),
  label,
  values: listOf(cell),
  offset: index.optional().describe('The index of the first value, if they are only a part'),
  length: index.optional().describe('Of the whole array, if the values are only a part'),
  ...indexed,
  ...emphasis,
});

const bars = z.strictObject({
  kind: z.literal('bars'),
  label,
  values: listOf(height),
  thin: z.boolean().optional().describe('Draws lines, with room between them'),
  areas: listOf(z.tuple([z.number(), z.number(), height]))
    .optional()
    .describe('Left, right and height of what is shaded. The middle of bar i is at i'),
  ...indexed,
  ...emphasis,
});

const stackOrQueue = z.strictObject({
  kind: z.enum(['stack', 'queue']),
  label,
  values: listOf(value).describe('The oldest first'),
  ...emphasis,
});

const list = z.strictObject({
  kind: z.literal('list'),
  label,
  values: listOf(value, MAX_LIST_NODES),
  next: listOf(index.nullable(), MAX_LIST_NODES)
    .optional()
    .describe('Where the arrow of each node leads. By default, to the one after it'),
  pointers: nodePointers,
  ...emphasis,
});

const tree = z.strictObject({
  kind: z.literal('tree'),
  label,
  values: listOf(cell, MAX_TREE_PLACES).describe('In level order, with null for an absent child'),
  pointers: nodePointers,
  ...emphasis,
});

const places = listOf(z.tuple([index, index]), MAX_GRID_SIDE ** 2).optional();
const headings = listOf(z.union([z.number(), z.string().max(LONGEST_NAME)]), MAX_GRID_SIDE);

const grid = z.strictObject({
  kind: z.literal('grid'),
  label,
  rows: listOf(listOf(cell, MAX_GRID_SIDE), MAX_GRID_SIDE),
  rowHeadings: headings.optional(),
  columnHeadings: headings.optional(),
  mark: places.describe('Row and column of what to look at'),
  changed: places.describe('Row and column of what has just been written'),
});

export const partSchema = z.discriminatedUnion('kind', [
  array,
  bars,
  stackOrQueue,
  list,
  tree,
  grid,
]);

export type Part = z.infer<typeof partSchema>;
export type PartOf<Kind extends Part['kind']> = Part & { kind: Kind };
