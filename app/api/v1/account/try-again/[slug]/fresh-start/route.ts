import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { resetDrafts } from '@/lib/drafts/reset';
import { findOldDrafts } from '@/lib/profiles/try-again';

export const POST = handle(ENDPOINTS.startAfresh, async ({ services, person, params }) =>
  resetDrafts(services, await findOldDrafts(services, person, params.slug)),
);
