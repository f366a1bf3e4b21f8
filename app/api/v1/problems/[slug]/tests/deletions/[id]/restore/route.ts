import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { problemOf } from '@/lib/problems/open-problem';
import { undoDeletion } from '@/lib/test-cases/deletions';

export const POST = handle(ENDPOINTS.undoDeletion, async (call) => {
  const restored = await undoDeletion(await problemOf(call), call.params.id);
  const { items } = restored;
  Object.assign(call.subject, { count: `${items.length}`, test: items.at(0)?.name ?? '' });
  return restored;
});
