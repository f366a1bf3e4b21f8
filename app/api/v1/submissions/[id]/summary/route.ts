import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { findPublicSubmission } from '@/lib/submissions/sharing';

export const GET = handle(
  ENDPOINTS.readPublicSubmission,
  async ({ services, person, params }) =>
    (await findPublicSubmission(services, params.id, person)).summary,
);
