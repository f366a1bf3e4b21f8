import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { replayInput } from '@/lib/problems/replays';

export const POST = handle(ENDPOINTS.trace, ({ services, person, params, body }) =>
  replayInput(services, person, params.slug, body.input),
);
