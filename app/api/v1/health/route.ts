import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { readHealth } from '@/lib/operations/health';

export const GET = handle(ENDPOINTS.health, ({ services }) => readHealth(services));
