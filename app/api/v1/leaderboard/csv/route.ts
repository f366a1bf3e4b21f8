import { requirePeopleVisible } from '@/lib/accounts/visibility';
import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { csvResponse } from '@/lib/api/responses';
import { writeLeaderboardCsv } from '@/lib/leaderboard/csv';

export const GET = handle(
  ENDPOINTS.downloadLeaderboard,
  async ({ services, person, query, locale }) => {
    await requirePeopleVisible(services, person);
    return csvResponse(
      ['leaderboard', query.track, query.period].filter(Boolean).join('-'),
      await writeLeaderboardCsv(services, query, { person, locale }),
    );
  },
);
