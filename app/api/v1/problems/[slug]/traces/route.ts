import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { traceInput } from '@/lib/problems/traces';

export const POST = handle(ENDPOINTS.trace, ({ services, person, params, body }) =>
  traceInput(services, person, params.slug, body.input),
);
