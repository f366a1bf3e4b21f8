import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { deleteComment, editComment } from '@/lib/feedback/threads';

export const PATCH = handle(ENDPOINTS.editComment, ({ services, params, person, body }) =>
  editComment(services, params.id, person, body),
);

export const DELETE = handle(ENDPOINTS.deleteComment, ({ services, params, person }) =>
  deleteComment(services, params.id, person),
);
