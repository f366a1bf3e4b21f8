import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { benchOf } from '@/lib/problems/bench';
import { saveBatch } from '@/lib/tests/batches';

export const POST = handle(ENDPOINTS.saveBatch, async (call) => {
  const added = await saveBatch(await benchOf(call), call.params.id);
  call.subject.count = `${added.items.length}`;
  return added;
});
