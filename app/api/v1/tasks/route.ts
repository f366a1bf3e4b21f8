import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { listTasks } from '@/lib/tasks/follow';

export const GET = handle(ENDPOINTS.listTasks, (call) => listTasks(call, call.query));
