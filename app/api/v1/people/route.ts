import { enrol } from '@/lib/accounts/enrol';
import { listPeople } from '@/lib/accounts/people';
import { MAX_ROSTER_KB } from '@/lib/accounts/roster';
import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { readBytes } from '@/lib/api/request';

export const GET = handle(ENDPOINTS.listPeople, ({ services, query }) =>
  listPeople(services, query),
);

export const POST = handle(ENDPOINTS.enrol, async (call) => {
  const items = await enrol(call, await readBytes(call.request, MAX_ROSTER_KB));
  call.subject.count = `${items.length}`;
  return { items };
});
