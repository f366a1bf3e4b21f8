import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { sliceOf } from '@/lib/base/paging';
import { saveSet } from '@/lib/sets/save';
import { listSets, presentSets } from '@/lib/sets/sets';

export const GET = handle(ENDPOINTS.listSets, async ({ services, person, locale, query }) =>
  sliceOf(await listSets(services, { person, locale }), query),
);

export const POST = handle(ENDPOINTS.createSet, async ({ services, body, subject, ...reader }) => {
  subject.name = body.title;
  return (
    await presentSets(services.db, [await saveSet(services, reader.person, null, body)], reader)
  )[0];
});
