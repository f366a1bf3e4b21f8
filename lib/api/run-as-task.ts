import type { AdminCall } from '../problems/open-problem';
import type { TaskInput, TaskKindName, TaskResult } from '../task-kinds';
import { collectResult, readTask } from '../tasks/follow';

interface Asked<Kind extends TaskKindName> {
  kind: Kind;
  input: TaskInput<Kind>;
  problemId?: number;
  fileName?: string;
}

/**
 * Starts a task and waits for its result. With `Prefer: respond-async` (RFC 7240) it replies at once
 * with the task. Either way, the task goes on if its caller leaves.
 */
export async function runAsTask<Kind extends TaskKindName>(
  call: Required<AdminCall> & { request: Request },
  asked: Asked<Kind>,
): Promise<TaskResult<Kind> | Response> {
  const { services, request, person, locale, progress } = call;
  const task = { ...asked, userId: person.id, locale };
  progress.signal.throwIfAborted();
  if (!/\brespond-async\b/i.test(request.headers.get('prefer') ?? '')) {
    const id = await services.tasks.start(task, progress.report);
    return collectResult<TaskResult<Kind>>(call, id, progress.signal);
  }
  const id = await services.tasks.start(task);
  const headers = { Location: `/api/v1/tasks/${id}`, 'Preference-Applied': 'respond-async' };
  return Response.json(await readTask(call, `${id}`), { status: 202, headers });
}
