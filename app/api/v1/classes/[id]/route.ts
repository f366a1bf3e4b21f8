import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { presentClass } from '@/lib/classes/classes';
import { namedClass } from './named-class';

export const GET = handle(ENDPOINTS.readClass, async (call) =>
  presentClass(await namedClass(call), call.person),
);
