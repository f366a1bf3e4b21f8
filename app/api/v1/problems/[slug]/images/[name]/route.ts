import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { requireImageUnlocked } from '@/lib/problems/image-access';
import { deleteImage, imageResponse, saveImage } from '@/lib/problems/images';
import { findProblem } from '@/lib/problems/problems';

export const GET = handle(ENDPOINTS.readImage, async ({ services, person, params, request }) => {
  const problem = await findProblem(services, params.slug, person);
  await requireImageUnlocked(services.db, problem, params.name, person);
  return imageResponse(services.db, problem.id, params.name, request);
});

export const PUT = handle(ENDPOINTS.saveImage, async ({ services, person, params, body }) => {
  const { id } = await findProblem(services, params.slug, person);
  return saveImage(services.db, id, params.name, body);
});

export const DELETE = handle(ENDPOINTS.deleteImage, async ({ services, person, params }) => {
  const { id } = await findProblem(services, params.slug, person);
  await deleteImage(services.db, id, params.name);
});
