import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { problemOf } from '@/lib/problems/open-problem';
import { listReports, reportInput } from '@/lib/problems/reports';

export const GET = handle(ENDPOINTS.listReports, async (call) =>
  listReports(await problemOf(call), call.query),
);

export const POST = handle(ENDPOINTS.reportInput, (call) =>
  reportInput(call, call.params.slug, call.body),
);
