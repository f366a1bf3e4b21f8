import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { benchOf } from '@/lib/problems/bench';
import { runChecks } from '@/lib/problems/publishing';

export const POST = handle(ENDPOINTS.verifyProblem, async (call) => runChecks(await benchOf(call)));
