import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { joinClass } from '@/lib/classes/joining';

export const POST = handle(ENDPOINTS.joinClass, ({ services, person, body }) =>
  joinClass(services, person, body.code),
);
