import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { withUpload } from '@/lib/api/upload';
import { importUpload } from '@/lib/packages/import-upload';

export const POST = handle(ENDPOINTS.importProblem, async (call) => {
  const imported = await withUpload(call, (upload, { slug }) =>
    importUpload(call, upload, slug?.trim() || undefined),
  );
  call.subject.slug = imported.slug;
  return imported;
});
