import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { deleteSet, saveSet } from '@/lib/sets/save';
import { findSet, presentSets } from '@/lib/sets/sets';

export const GET = handle(ENDPOINTS.readSet, async ({ services: { db }, params, ...reader }) => {
  const [set] = await presentSets(db, [await findSet(db, params.id)], reader);
  return set;
});

export const PUT = handle(
  ENDPOINTS.editSet,
  async ({ services, params, body, subject, ...reader }) => {
    subject.name = body.title;
    return (
      await presentSets(
        services.db,
        [await saveSet(services, reader.person, params.id, body)],
        reader,
      )
    )[0];
  },
);

export const DELETE = handle(ENDPOINTS.deleteSet, async ({ services, params, subject }) => {
  const set = await findSet(services.db, params.id);
  subject.name = set.title;
  await deleteSet(services, set);
});
