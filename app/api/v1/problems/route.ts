import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { createProblem, readDefinition } from '@/lib/problems/definitions';
import { findImages } from '@/lib/problems/images';
import { listProblems } from '@/lib/problems/list';

export const GET = handle(ENDPOINTS.listProblems, ({ services, person, locale, query }) =>
  listProblems(services, { person, locale }, query),
);

export const POST = handle(ENDPOINTS.createProblem, async ({ services, person, body, subject }) => {
  subject.slug = body.slug;
  await createProblem(services.db, {
    ...body,
    maker: person,
    images: await findImages(services.db, body.attachImages),
  });
  return readDefinition(services.db, body.slug);
});
