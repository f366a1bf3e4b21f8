import { z } from 'zod';

/** What a problem's tracer prints, as JSON. */
export const traceSchema = z.object({
  frames: z.array(z.looseObject({})).min(1),
});
export type Trace = z.infer<typeof traceSchema>;
