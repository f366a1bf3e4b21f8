import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { dismissTask } from '@/lib/tasks/follow';

export const POST = handle(ENDPOINTS.dismissTask, (call) => dismissTask(call, call.params.id));
