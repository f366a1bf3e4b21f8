import { z } from 'zod';
import { openProblem } from '../problems/open-problem';
import { addStaged } from '../test-cases/tests';
import { stageFile } from '../uploads/read-tests';
import { storedUpload } from '../uploads/stored-upload';
import { taskKind } from './kind';

export const uploadTests = taskKind({
  input: z.object({ slug: z.string(), file: storedUpload }),
  async run(call, { slug, file }) {
    const opened = await openProblem(call, slug);
    const staged = await stageFile(opened, file);
    return (transaction) => addStaged(transaction, opened, staged);
  },
  subject: ({ slug }) => ({ slug }),
});
