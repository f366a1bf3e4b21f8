import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { problemOf } from '@/lib/problems/open-problem';
import { changeState } from '@/lib/problems/publishing';

export const PUT = handle(ENDPOINTS.changeState, async (call) => {
  call.subject.state = call.body.state;
  await changeState(await problemOf(call), call.body.state);
  return call.body;
});
