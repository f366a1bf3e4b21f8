import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { readClassBoard } from '@/lib/classes/board';
import { namedClass } from '../named-class';

export const GET = handle(ENDPOINTS.readClassBoard, async (call) => {
  const { id } = await namedClass(call);
  return readClassBoard(call.services.db, id, call.person, call.query);
});
