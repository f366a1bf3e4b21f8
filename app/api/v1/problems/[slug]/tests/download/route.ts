import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { problemOf } from '@/lib/problems/open-problem';
import { zipResponse } from '@/lib/uploads/write-zip';
import { filesOfTests } from '@/lib/uploads/zip-tests';

export const GET = handle(ENDPOINTS.downloadTests, async (call) => {
  const { services, slug, version } = await problemOf(call);
  return zipResponse(`${slug}-tests`, filesOfTests(services.db, version.tests));
});
