import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { startersOf } from '@/lib/problems/problems';

export const POST = handle(ENDPOINTS.previewStarters, ({ services, body }) => ({
  starters: startersOf(services, body.rules),
}));
