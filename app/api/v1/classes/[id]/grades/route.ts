import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { readOwnGrades } from '@/lib/gradebook/report';
import { namedClass } from '../named-class';

export const GET = handle(ENDPOINTS.readOwnGrades, async (call) =>
  readOwnGrades(call.services.db, (await namedClass(call)).id, call),
);
