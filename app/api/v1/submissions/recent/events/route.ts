import { requirePeopleVisible } from '@/lib/accounts/visibility';
import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { watchRecentSubmissions } from '@/lib/submissions/recent';

export const GET = handle(ENDPOINTS.watchRecentSubmissions, async ({ services, person }) => {
  await requirePeopleVisible(services, person);
  return (signal) => watchRecentSubmissions(services, signal);
});
