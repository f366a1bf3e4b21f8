import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { findSubmission } from '@/lib/submissions/read';
import { readTiming } from '@/lib/submissions/timing';

export const GET = handle(ENDPOINTS.readTiming, async ({ services, person, params }) =>
  readTiming(services, await findSubmission(services, params.id, person)),
);
