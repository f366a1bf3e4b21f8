import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { sliceOf } from '@/lib/base/paging';
import { listDrafts, saveDraft } from '@/lib/drafts/drafts';

export const GET = handle(ENDPOINTS.listDrafts, async ({ services, person, params, query }) =>
  sliceOf(await listDrafts(services, person, params.slug, query.account), query),
);

export const PUT = handle(ENDPOINTS.saveDraft, ({ services, person, params, body }) =>
  saveDraft(services, person, params.slug, body),
);
