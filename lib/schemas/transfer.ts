import { z } from 'zod';
import { warnings } from './common';

export const importForm = z.object({
  slug: z.string().optional().describe('By default, it comes from the package’s name'),
});

export const importedProblem = z.object({ slug: z.string(), warnings });
export type ImportedProblem = z.infer<typeof importedProblem>;
