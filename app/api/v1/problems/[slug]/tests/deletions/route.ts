import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { problemOf } from '@/lib/problems/open-problem';
import { deleteTests, listDeletions } from '@/lib/test-cases/deletions';

export const GET = handle(ENDPOINTS.listDeletions, async (call) => ({
  items: await listDeletions(await problemOf(call)),
  next: null,
}));

export const POST = handle(ENDPOINTS.deleteTests, async (call) => {
  const deletion = await deleteTests(await problemOf(call), call.body.ids);
  Object.assign(call.subject, { count: `${deletion.count}`, test: deletion.name });
  return deletion;
});
