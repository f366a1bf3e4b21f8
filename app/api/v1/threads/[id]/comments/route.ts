import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { replyToThread } from '@/lib/feedback/threads';

export const POST = handle(ENDPOINTS.replyToThread, ({ services, params, person, body, request }) =>
  replyToThread(services, params.id, person, body.text, request.headers.get('idempotency-key')),
);
