import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { cancelTask } from '@/lib/tasks/follow';

export const POST = handle(ENDPOINTS.cancelTask, async (call) => {
  const task = await cancelTask(call, call.params.id);
  Object.assign(call.subject, { kind: task.kind, name: task.username });
  return task;
});
