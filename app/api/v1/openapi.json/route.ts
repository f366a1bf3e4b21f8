import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { openApiDocument } from '@/lib/api/openapi';

export const GET = handle(ENDPOINTS.openApi, openApiDocument);
