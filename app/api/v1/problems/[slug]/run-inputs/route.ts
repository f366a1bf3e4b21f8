import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { readRunInputs, saveRunInputs } from '@/lib/drafts/run-inputs';

export const GET = handle(ENDPOINTS.readRunInputs, ({ services, person, params, query }) =>
  readRunInputs(services, person, params.slug, query),
);

export const PUT = handle(ENDPOINTS.saveRunInputs, ({ services, person, params, body }) =>
  saveRunInputs(services, person, params.slug, body),
);
