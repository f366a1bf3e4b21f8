import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { csvResponse } from '@/lib/api/responses';
import { writeGradebookCsv } from '@/lib/gradebook/export';
import { namedClass } from '../../named-class';

export const GET = handle(ENDPOINTS.downloadGradebookCsv, async (call) => {
  const { id } = await namedClass(call);
  return csvResponse(
    `class-${id}-grades`,
    await writeGradebookCsv(call.services.db, id, call.locale),
  );
});
