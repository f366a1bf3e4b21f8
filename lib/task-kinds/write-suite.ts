import { z } from 'zod';
import { openProblem } from '../problems/open-problem';
import { prepareSuite } from '../quality/suite';
import { taskKind } from './kind';

export const writeSuite = taskKind({
  input: z.object({ slug: z.string() }),
  run: async (call, { slug }) => prepareSuite(await openProblem(call, slug)),
});
