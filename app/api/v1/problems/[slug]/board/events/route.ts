import { requirePeopleVisible } from '@/lib/accounts/visibility';
import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { watchBoard } from '@/lib/leaderboard/live';
import { readSpeedBoard } from '@/lib/leaderboard/speed-boards';
import { findProblem } from '@/lib/problems/problems';
import { requireHelp } from '@/lib/problems/set-facts';

export const GET = handle(
  ENDPOINTS.watchSpeedBoard,
  async ({ services, person, params, query }) => {
    await requirePeopleVisible(services, person);
    const { id, slug } = await findProblem(services, params.slug, null);
    const requireAccess = () => requireHelp(services.db, person, id, 'results');
    await requireAccess();
    const watched = {
      key: ['speed', slug, query],
      read: () => readSpeedBoard(services, slug, query, person),
      requireAccess,
    };
    return (signal) => watchBoard(services, person, watched, signal);
  },
);
