import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { readEditorial } from '@/lib/problems/editorials';

export const GET = handle(ENDPOINTS.readEditorial, ({ services, person, params, locale }) =>
  readEditorial(services, params.slug, { person, locale, opens: false }),
);

export const POST = handle(ENDPOINTS.openEditorial, ({ services, person, params, locale }) =>
  readEditorial(services, params.slug, { person, locale, opens: true }),
);
