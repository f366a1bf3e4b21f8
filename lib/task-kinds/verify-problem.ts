import { z } from 'zod';
import { openProblem } from '../problems/open-problem';
import { runChecks } from '../problems/publishing';
import { taskKind } from './kind';

export const verifyProblem = taskKind({
  input: z.object({ slug: z.string() }),
  async run(call, { slug }) {
    const verification = await runChecks(await openProblem(call, slug));
    return () => Promise.resolve(verification);
  },
});
