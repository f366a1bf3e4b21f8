import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { listSubmissions, viewSubmission, waitForVerdict } from '@/lib/submissions/read';
import { submit } from '@/lib/submissions/submit';

export const GET = handle(ENDPOINTS.listSubmissions, ({ services, person, query }) =>
  listSubmissions(services, person, query),
);

export const POST = handle(
  ENDPOINTS.submit,
  async ({ services, person, body, query, locale, request, arrivedAt }) => {
    const key = request.headers.get('idempotency-key');
    const id = await submit(services, person, body, key, arrivedAt);
    if (query.wait) await waitForVerdict(services, id, request.signal);
    return viewSubmission(services, id, { person, locale });
  },
);
