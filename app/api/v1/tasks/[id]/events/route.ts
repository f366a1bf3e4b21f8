import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { readTask, watchTask } from '@/lib/tasks/follow';

export const GET = handle(ENDPOINTS.watchTask, async (call) => {
  // A refusal must come before the stream begins.
  await readTask(call, call.params.id);
  return (signal) => watchTask(call, call.params.id, signal);
});
