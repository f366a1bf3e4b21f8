import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { readGradebook } from '@/lib/gradebook/gradebook';
import { namedClass } from '../named-class';

export const GET = handle(ENDPOINTS.readGradebook, async (call) =>
  readGradebook(call.services.db, (await namedClass(call)).id, call.query),
);
