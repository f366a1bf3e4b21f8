import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { readSharedSource } from '@/lib/submissions/sharing';

export const GET = handle(ENDPOINTS.readSharedSource, ({ services, person, params }) =>
  readSharedSource(services, params.id, person),
);
