import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { sliceOf } from '@/lib/base/paging';
import { createClass, listClasses, presentClass } from '@/lib/classes/classes';

export const GET = handle(ENDPOINTS.listClasses, async ({ services, person, query }) =>
  sliceOf(await listClasses(services.db, person), query),
);

export const POST = handle(ENDPOINTS.createClass, async ({ services, person, body, subject }) => {
  subject.class = body.name;
  return presentClass(await createClass(services.db, body.name), person);
});
