import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { sliceOf } from '@/lib/base/paging';
import { saveSet } from '@/lib/sets/save';
import { listSets, presentSets } from '@/lib/sets/sets';

export const GET = handle(ENDPOINTS.listSets, async ({ services, person, locale, query }) =>
  sliceOf(await listSets(services, { person, locale }, { classId: query.classId }), query),
);

export const POST = handle(ENDPOINTS.createSet, async ({ services, body, subject, ...reader }) => {
  subject.name = body.title;
  const { warnings, ...saved } = await saveSet(services, reader.person, null, body, reader.locale);
  const [set] = await presentSets(services.db, [saved], reader);
  return { ...set, warnings };
});
