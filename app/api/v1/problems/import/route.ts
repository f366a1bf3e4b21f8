import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { validate } from '@/lib/api/request';
import { runAsTask } from '@/lib/api/run-as-task';
import { receiveForm } from '@/lib/api/upload';
import { type ImportForm, importForm } from '@/lib/schemas';

export const POST = handle(ENDPOINTS.importProblem, async (call) => {
  const { file, fields } = await receiveForm(call);
  const { slug, counterexamplesFromTests: wish } = validate(importForm, fields) as ImportForm;
  const counterexamplesFromTests = wish && wish === 'true';
  const input = { file, slug: slug?.trim() || undefined, counterexamplesFromTests };
  return runAsTask(call, { kind: 'importProblem', fileName: file.name, input });
});
