import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { noteActivity } from '@/lib/exams/activity';
import { runCode } from '@/lib/submissions/runs';

export const POST = handle(ENDPOINTS.run, async ({ services, person, body, locale, request }) => {
  await noteActivity(services, person, body.problem, 'ran');
  return runCode(services, person, body, locale, request.signal);
});
