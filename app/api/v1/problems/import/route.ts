import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { runAsTask } from '@/lib/api/run-as-task';
import { receiveForm } from '@/lib/api/upload';

export const POST = handle(ENDPOINTS.importProblem, async (call) => {
  const { file, fields } = await receiveForm(call);
  const input = { file, slug: fields.slug?.trim() || undefined };
  return runAsTask(call, { kind: 'importProblem', fileName: file.name, input });
});
