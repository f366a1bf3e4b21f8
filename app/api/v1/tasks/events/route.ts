import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { watchOwnTasks } from '@/lib/tasks/follow';

export const GET = handle(ENDPOINTS.watchOwnTasks, (call) => {
  return (signal) => watchOwnTasks(call, signal);
});
