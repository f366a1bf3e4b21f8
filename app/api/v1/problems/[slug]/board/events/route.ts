import { requirePeopleVisible } from '@/lib/accounts/visibility';
import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { watchBoard } from '@/lib/leaderboard/live';
import { readSpeedBoard } from '@/lib/leaderboard/speed-boards';
import { findProblem } from '@/lib/problems/problems';

export const GET = handle(
  ENDPOINTS.watchSpeedBoard,
  async ({ services, person, params, query }) => {
    await requirePeopleVisible(services, person);
    const { slug } = await findProblem(services, params.slug, null);
    const watched = {
      key: ['speed', slug, query],
      read: () => readSpeedBoard(services, slug, query, person),
    };
    return (signal) => watchBoard(services, person, watched, signal);
  },
);
