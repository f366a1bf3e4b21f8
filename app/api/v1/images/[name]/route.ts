import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { storeImage } from '@/lib/problems/images';

export const POST = handle(ENDPOINTS.stageImage, async ({ services, params, body }) => {
  const { name, hash } = await storeImage(services.db, params.name, body);
  return { name, hash, bytes: body.length };
});
