import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { sliceOf } from '@/lib/base/paging';
import { listExamDrafts } from '@/lib/exams/drafts';

export const GET = handle(
  ENDPOINTS.listExamDrafts,
  async ({ services, params, query, ...reader }) =>
    sliceOf(await listExamDrafts(services, reader, params.id, params.username), query),
);
