import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { withHelp } from '@/lib/problems/set-facts';
import { readCounterexample } from '@/lib/submissions/counterexamples';
import { findSubmission } from '@/lib/submissions/read';

export const GET = handle(
  ENDPOINTS.readCounterexample,
  async ({ services, person, params, locale, request }) => {
    const { id, problemId } = await findSubmission(services, params.id, person);
    return withHelp(services.db, person, problemId, 'counterexamples', () =>
      readCounterexample(services, id, locale, request.signal, person),
    );
  },
);
