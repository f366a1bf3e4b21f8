import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { writeCalendar } from '@/lib/sets/calendar';
import { IS_CURRENT, listSets } from '@/lib/sets/sets';

export const GET = handle(ENDPOINTS.downloadCalendar, async ({ services, request, ...reader }) => {
  const sets = await listSets(services, reader, IS_CURRENT);
  const asked = URL.parse(`http://${request.headers.get('host')}`) ?? new URL(request.url);
  const origin = services.settings.publicUrl ?? asked.origin;
  const text = writeCalendar(sets, { userId: reader.person.id, locale: reader.locale, origin });
  return new Response(text, {
    headers: {
      'Content-Type': 'text/calendar; charset=utf-8',
      'Content-Disposition': 'attachment; filename="nemo-judge.ics"',
      'Cache-Control': 'no-store',
    },
  });
});
