import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { listGradeChanges } from '@/lib/gradebook/changes';
import { namedClass } from '../../named-class';

export const GET = handle(ENDPOINTS.listGradeChanges, async (call) =>
  listGradeChanges(call.services.db, (await namedClass(call)).id, call.query, call.locale),
);
