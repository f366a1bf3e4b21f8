import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { benchOf } from '@/lib/problems/bench';
import { changeState } from '@/lib/problems/publishing';

export const PUT = handle(ENDPOINTS.changeState, async (call) => {
  call.subject.state = call.body.state;
  await changeState(await benchOf(call), call.body.state);
  return call.body;
});
