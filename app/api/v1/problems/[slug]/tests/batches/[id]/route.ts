import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { problemOf } from '@/lib/problems/open-problem';
import { saveBatch } from '@/lib/test-cases/batches';

export const POST = handle(ENDPOINTS.saveBatch, async (call) => {
  const added = await saveBatch(await problemOf(call), call.params.id);
  call.subject.count = `${added.items.length}`;
  return added;
});
