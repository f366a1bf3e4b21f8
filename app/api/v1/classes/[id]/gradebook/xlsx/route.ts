import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { WORKBOOK_TYPE } from '@/lib/files/write-workbook';
import { writeGradebookWorkbook } from '@/lib/gradebook/export';
import { namedClass } from '../../named-class';

export const GET = handle(ENDPOINTS.downloadGradebookWorkbook, async (call) => {
  const { id } = await namedClass(call);
  const bytes = await writeGradebookWorkbook(call.services.db, id, call.locale);
  return new Response(new Uint8Array(bytes), {
    headers: {
      'Content-Type': WORKBOOK_TYPE,
      'Content-Disposition': `attachment; filename="class-${id}-grades.xlsx"`,
      'Cache-Control': 'no-store',
    },
  });
});
