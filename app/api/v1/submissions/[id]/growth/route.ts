import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { withHelp } from '@/lib/problems/set-facts';
import { readGrowth } from '@/lib/submissions/growth';
import { presentGrowth } from '@/lib/submissions/present-growth';
import { findSubmission } from '@/lib/submissions/read';

export const GET = handle(
  ENDPOINTS.readGrowth,
  async ({ services, person, params, locale, progress }) => {
    const { id, problemId } = await findSubmission(services, params.id, person);
    const growth = await withHelp(services.db, person, problemId, 'growth', () =>
      readGrowth(services, id, person, progress),
    );
    return presentGrowth(growth, locale);
  },
);
