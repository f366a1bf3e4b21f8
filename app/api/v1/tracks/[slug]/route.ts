import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { deleteTrack, editTrack } from '@/lib/tracks/edit';
import { readTrack } from '@/lib/tracks/tracks';

export const GET = handle(ENDPOINTS.readTrack, ({ services, params, ...reader }) =>
  readTrack(services.db, params.slug, reader),
);

export const PUT = handle(ENDPOINTS.editTrack, async ({ services, params, body, ...reader }) => {
  await editTrack(services.db, params.slug, body);
  services.events.publish('leaderboard');
  return readTrack(services.db, params.slug, reader);
});

export const DELETE = handle(ENDPOINTS.deleteTrack, async ({ services, params }) => {
  await deleteTrack(services.db, params.slug);
  services.events.publish('leaderboard');
});
