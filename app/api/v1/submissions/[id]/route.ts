import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { findSubmission, viewSubmission, waitForVerdict } from '@/lib/submissions/read';

export const GET = handle(
  ENDPOINTS.readSubmission,
  async ({ services, person, params, query, locale, request }) => {
    const { id } = await findSubmission(services, params.id, person);
    if (query.wait) await waitForVerdict(services, id, request.signal);
    return viewSubmission(services, id, { person, locale });
  },
);
