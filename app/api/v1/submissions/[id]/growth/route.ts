import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { readGrowth } from '@/lib/submissions/growth';
import { presentGrowth } from '@/lib/submissions/present-growth';
import { findSubmission } from '@/lib/submissions/read';

export const GET = handle(
  ENDPOINTS.readGrowth,
  async ({ services, person, params, locale, progress }) => {
    const { id } = await findSubmission(services, params.id, person);
    return presentGrowth(await readGrowth(services, id, person, progress), locale);
  },
);
