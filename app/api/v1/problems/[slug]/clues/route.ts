import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { listClues } from '@/lib/problems/clues';

export const GET = handle(ENDPOINTS.listClues, ({ services, person, params, locale }) =>
  listClues(services, params.slug, { person, locale }),
);
