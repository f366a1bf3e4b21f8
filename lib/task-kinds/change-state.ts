import { z } from 'zod';
import { Refusal } from '../base/refusal';
import { openProblem } from '../problems/open-problem';
import { requirePublishable, storeState } from '../problems/publishing';
import { stateChange } from '../schemas';
import { taskKind } from './kind';

export const changeState = taskKind({
  /** `version` is the number of the one that the admin meant to publish. */
  input: stateChange.extend({ slug: z.string(), version: z.int() }),
  async run(call, { slug, state, version }) {
    const opened = await openProblem(call, slug);
    if (state === 'published') {
      if (opened.version.number !== version) throw new Refusal(409, 'problemChanged');
      await requirePublishable(opened);
    }
    return async (transaction) => {
      await storeState(transaction, opened, state);
      return { state };
    };
  },
  subject: ({ slug, state }) => ({ slug, state }),
  publishes: ['sets'],
});
