import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { moveTrack } from '@/lib/tracks/edit';

export const PUT = handle(ENDPOINTS.moveTrack, ({ services, params, body }) =>
  moveTrack(services.db, params.slug, body.position),
);
