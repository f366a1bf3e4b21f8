import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { decideProperty } from '@/lib/editing/properties';
import { problemOf } from '@/lib/problems/open-problem';

export const POST = handle(ENDPOINTS.decideProperty, async (call) => {
  const { id: property, decision } = call.body;
  Object.assign(call.subject, { property, decision });
  await decideProperty(await problemOf(call), call.body);
});
