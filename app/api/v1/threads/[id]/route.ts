import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { resolveThread } from '@/lib/feedback/threads';

export const PATCH = handle(ENDPOINTS.resolveThread, ({ services, params, person, body }) =>
  resolveThread(services, params.id, person, body.isResolved),
);
