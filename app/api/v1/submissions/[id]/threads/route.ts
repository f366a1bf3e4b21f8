import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { readDiscussion } from '@/lib/feedback/discussion';
import { startThread } from '@/lib/feedback/threads';

export const GET = handle(ENDPOINTS.readThreads, ({ services, params, person }) =>
  readDiscussion(services, params.id, person),
);

export const POST = handle(ENDPOINTS.startThread, ({ services, params, person, body, request }) =>
  startThread(services, params.id, person, body, request.headers.get('idempotency-key')),
);
