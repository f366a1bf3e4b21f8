import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { readBytes } from '@/lib/api/request';
import { MAX_IMAGE_MB } from '@/lib/base/limits';
import { storeImage } from '@/lib/problems/images';

export const POST = handle(ENDPOINTS.stageImage, async ({ services, params, request }) => {
  const content = await readBytes(request, MAX_IMAGE_MB * 1024);
  const { name, hash } = await storeImage(services.db, params.name, content);
  return { name, hash, bytes: content.length };
});
