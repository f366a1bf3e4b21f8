import { requireBrowser } from '@/lib/accounts/identify';
import { createToken } from '@/lib/accounts/sessions';
import { listTokens } from '@/lib/accounts/tokens';
import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { sliceOf } from '@/lib/base/paging';

export const GET = handle(ENDPOINTS.listTokens, async ({ services, person, query }) =>
  sliceOf(await listTokens(services, person), query),
);

export const POST = handle(
  ENDPOINTS.createNamedToken,
  async ({ services, person, body, request }) => {
    requireBrowser(request.headers);
    return { token: await createToken(services, person.id, body.name) };
  },
);
