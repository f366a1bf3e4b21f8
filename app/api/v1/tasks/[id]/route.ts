import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { readTask } from '@/lib/tasks/follow';

export const GET = handle(ENDPOINTS.readTask, (call) => readTask(call, call.params.id));
