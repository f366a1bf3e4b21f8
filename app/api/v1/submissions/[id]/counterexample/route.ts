import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { readCounterexample } from '@/lib/submissions/counterexamples';
import { findSubmission } from '@/lib/submissions/read';

export const GET = handle(
  ENDPOINTS.readCounterexample,
  async ({ services, person, params, locale, request }) => {
    const { id } = await findSubmission(services, params.id, person);
    return readCounterexample(services, id, locale, request.signal);
  },
);
