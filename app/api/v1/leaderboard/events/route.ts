import { requirePeopleVisible } from '@/lib/accounts/visibility';
import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { readLeaderboard } from '@/lib/leaderboard/leaderboard';
import { watchBoard } from '@/lib/leaderboard/live';
import { findBoardTrack } from '@/lib/leaderboard/track-ranking';

export const GET = handle(
  ENDPOINTS.watchLeaderboard,
  async ({ services, person, query, locale }) => {
    await requirePeopleVisible(services, person);
    if (query.track) await findBoardTrack(services.db, query.track, locale);
    const watched = {
      key: ['overall', query, locale],
      read: () => readLeaderboard(services, query, { person, locale }),
    };
    return (signal) => watchBoard(services, person, watched, signal);
  },
);
