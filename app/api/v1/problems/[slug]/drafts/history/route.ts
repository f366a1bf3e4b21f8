import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { sliceOf } from '@/lib/base/paging';
import { keepDraftVersion, listDraftVersions } from '@/lib/drafts/history';

export const GET = handle(
  ENDPOINTS.listDraftVersions,
  async ({ services, person, params, query }) =>
    sliceOf(await listDraftVersions(services, person, params.slug, query), query),
);

export const POST = handle(ENDPOINTS.keepDraftVersion, ({ services, person, params, body }) =>
  keepDraftVersion(services, person, params.slug, body),
);
