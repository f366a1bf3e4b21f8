import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { traceSample } from '@/lib/problems/traces';

export const GET = handle(ENDPOINTS.traceSample, ({ services, person, params }) =>
  traceSample(services, person, params.slug, Number(params.number)),
);
