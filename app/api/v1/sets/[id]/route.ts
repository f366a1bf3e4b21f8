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
    const { person, locale } = reader;
    const { warnings, ...saved } = await saveSet(services, person, params.id, body, locale);
    const [set] = await presentSets(services.db, [saved], reader);
    return { ...set, warnings };
  },
);

export const DELETE = handle(ENDPOINTS.deleteSet, async ({ services, params, subject }) => {
  const set = await findSet(services.db, params.id);
  subject.name = set.title;
  await deleteSet(services, set);
});
