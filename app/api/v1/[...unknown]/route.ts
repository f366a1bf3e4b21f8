import { refusalResponse } from '@/lib/api/responses';
import { Refusal } from '@/lib/base/refusal';
import { negotiateLocale } from '@/lib/i18n/negotiate';

function refuse({ headers }: Request): Response {
  return refusalResponse(
    new Refusal(404, 'noSuchRoute'),
    negotiateLocale(headers.get('accept-language')),
  );
}

export { refuse as DELETE, refuse as GET, refuse as PATCH, refuse as POST, refuse as PUT };
