import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { sliceOf } from '@/lib/base/paging';
import { listDrafts, saveDraft } from '@/lib/drafts/drafts';
import { noteActivity } from '@/lib/exams/activity';

export const GET = handle(ENDPOINTS.listDrafts, async ({ services, person, params, query }) => {
  const drafts = await listDrafts(services, person, params.slug, query);
  await noteActivity(services, person, params.slug, 'opened');
  return sliceOf(drafts, query);
});

export const PUT = handle(ENDPOINTS.saveDraft, ({ services, person, params, body, arrivedAt }) =>
  saveDraft(services, person, params.slug, body, arrivedAt),
);
