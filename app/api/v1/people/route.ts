import { enrol } from '@/lib/accounts/class-list/enrol';
import { readClassList } from '@/lib/accounts/class-list/read';
import { listPeople } from '@/lib/accounts/people';
import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';

export const GET = handle(ENDPOINTS.listPeople, ({ services, query }) =>
  listPeople(services, query),
);

export const POST = handle(ENDPOINTS.enrol, async (call) => {
  const { services, body, query, locale } = call;
  const items = await enrol(call, await readClassList(services, body, query, locale));
  call.subject.count = `${items.length}`;
  return { items };
});
