import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { readLeaderboard } from '@/lib/leaderboard/leaderboard';

export const GET = handle(ENDPOINTS.leaderboard, ({ services, query }) =>
  readLeaderboard(services, query),
);
