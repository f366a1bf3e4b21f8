import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { findSubmission, readSource } from '@/lib/submissions/read';

export const GET = handle(ENDPOINTS.readSource, async ({ services, person, params }) =>
  readSource(services, await findSubmission(services, params.id, person)),
);
