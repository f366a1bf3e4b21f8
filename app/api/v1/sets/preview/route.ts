import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { previewSet } from '@/lib/sets/save';

export const POST = handle(ENDPOINTS.previewSet, async ({ services, person, locale, body }) => {
  const { id, ...edit } = body;
  return { warnings: await previewSet(services.db, person, id ? `${id}` : null, edit, locale) };
});
