import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { editProblem } from '@/lib/editing/edit-problem';
import { readDefinition } from '@/lib/problems/definitions';
import { problemOf } from '@/lib/problems/open-problem';

export const GET = handle(ENDPOINTS.readDefinition, ({ services, params }) =>
  readDefinition(services.db, params.slug),
);

export const PUT = handle(ENDPOINTS.editProblem, async (call) =>
  editProblem(await problemOf(call), call.body),
);
