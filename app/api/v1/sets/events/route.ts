import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { watchSets } from '@/lib/sets/live';

export const GET = handle(ENDPOINTS.watchSets, ({ services, person }) => {
  return (signal) => watchSets(services, person, signal);
});
