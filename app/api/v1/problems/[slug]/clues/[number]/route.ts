import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { openClue } from '@/lib/problems/clues';

export const PUT = handle(ENDPOINTS.openClue, ({ services, person, params, locale }) =>
  openClue(services, params.slug, Number(params.number), { person, locale }),
);
