import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { findSubmission, watchSubmission } from '@/lib/submissions/read';

export const GET = handle(
  ENDPOINTS.watchSubmission,
  async ({ services, person, params, locale }) => {
    const { id } = await findSubmission(services, params.id, person);
    return (signal) => watchSubmission(services, id, { person, locale }, signal);
  },
);
