import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { replaySample } from '@/lib/problems/replays';

export const GET = handle(ENDPOINTS.traceSample, ({ services, person, params }) =>
  replaySample(services, person, params.slug, Number(params.number)),
);
