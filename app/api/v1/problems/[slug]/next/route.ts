import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { findProblem } from '@/lib/problems/problems';
import { findNextProblem } from '@/lib/tracks/next-problem';

export const GET = handle(ENDPOINTS.readNextProblem, async ({ services, params, ...reader }) =>
  findNextProblem(services.db, await findProblem(services, params.slug, reader.person), reader),
);
