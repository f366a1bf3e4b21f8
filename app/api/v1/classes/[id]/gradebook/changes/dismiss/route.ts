import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { dismissGradeChanges } from '@/lib/gradebook/changes';
import { namedClass } from '../../../named-class';

export const POST = handle(ENDPOINTS.dismissGradeChanges, async (call) => {
  const { id } = await namedClass(call);
  call.subject.count = `${await dismissGradeChanges(call.services.db, id, call.body.ids)}`;
});
