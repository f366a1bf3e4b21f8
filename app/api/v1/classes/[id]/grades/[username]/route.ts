import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { findLearner, readGradeReport } from '@/lib/gradebook/report';
import { namedMember } from '../../named-class';

export const GET = handle(ENDPOINTS.readLearnerGrades, async (call) => {
  const { db } = call.services;
  const { classId, target } = await namedMember(call);
  return readGradeReport(db, classId, await findLearner(db, classId, target), call);
});
