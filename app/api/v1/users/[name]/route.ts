import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { readProfile } from '@/lib/profiles/profile';

export const GET = handle(ENDPOINTS.readProfile, ({ services, params, person, locale }) =>
  readProfile(services, params.name, { person, locale }),
);
