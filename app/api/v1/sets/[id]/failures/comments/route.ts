import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { commentOnGroup } from '@/lib/feedback/group-comment';
import { findSet } from '@/lib/sets/sets';

export const POST = handle(
  ENDPOINTS.commentOnGroup,
  async ({ services, params, person, body, request, subject }) => {
    const set = await findSet(services.db, params.id);
    const key = request.headers.get('idempotency-key');
    const submissions = await commentOnGroup(services, set, person, body, key);
    Object.assign(subject, { title: set.title, count: `${submissions}` });
    return { submissions };
  },
);
