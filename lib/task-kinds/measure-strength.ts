import { z } from 'zod';
import { openProblem } from '../problems/open-problem';
import { examineSuspects, storeStrength } from '../quality/strength';
import { taskKind } from './kind';

export const measureStrength = taskKind({
  input: z.object({ slug: z.string() }),
  async run(call, { slug }) {
    const opened = await openProblem(call, slug);
    const findings = await examineSuspects(opened);
    return (transaction) => storeStrength(transaction, opened, findings);
  },
});
