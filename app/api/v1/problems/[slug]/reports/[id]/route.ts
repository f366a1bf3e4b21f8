import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { problemOf } from '@/lib/problems/open-problem';
import { closeReport } from '@/lib/problems/reports';

export const DELETE = handle(ENDPOINTS.closeReport, async (call) =>
  closeReport(await problemOf(call), call.params.id),
);
