import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { sliceOf } from '@/lib/base/paging';
import { createTrack } from '@/lib/tracks/edit';
import { listTracks, readTrack } from '@/lib/tracks/tracks';

export const GET = handle(ENDPOINTS.listTracks, async ({ services, query, ...reader }) =>
  sliceOf(await listTracks(services.db, reader), query),
);

export const POST = handle(
  ENDPOINTS.createTrack,
  async ({ services, body, subject, ...reader }) => {
    subject.slug = body.slug;
    await createTrack(services.db, body);
    return readTrack(services.db, body.slug, reader);
  },
);
