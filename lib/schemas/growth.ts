import { z } from 'zod';
import { GAUGES, GROWTH_ENDINGS, ORDERS } from '@/judge/contract/growth';

const order = z.enum(ORDERS).nullable();
const point = z.object({ size: z.number(), cpuMs: z.number(), memoryKb: z.number() });

export const growthView = z.object({
  points: z
    .array(point.extend({ referenceMs: z.number(), referenceKb: z.number() }))
    .describe('By size. Each is less what that program uses on the smallest input'),
  order: order.describe('`linear` includes n log n. Null where the points do not settle it'),
  referenceOrder: order,
  line: z.int().nullable().describe('Where most of the time or the memory went'),
  gauge: z.enum(GAUGES).describe('What the orders and the line are of: `memory` after MLE'),
  ending: z.enum(GROWTH_ENDINGS),
  sizeName: z.string().nullable().describe('What `size` counts, such as `nums.length`'),
  referencePoints: z.array(point).describe('These go on to sizes that the code was not run at'),
  projection: z
    .object({ size: z.number(), cost: z.number() })
    .nullable()
    .describe("The code's trend at the largest size that is allowed, in ms or KB"),
  limit: z.number().nullable().describe('In ms or KB'),
  message: z.string().describe('What was measured, in sentences'),
  marks: z.array(z.object({ line: z.int(), text: z.string() })),
});
export type GrowthView = z.infer<typeof growthView>;
