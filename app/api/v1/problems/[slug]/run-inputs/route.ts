import { ENDPOINTS } from '@/lib/api/endpoints';
import { handle } from '@/lib/api/handle';
import { readRunInputs, saveRunInputs } from '@/lib/drafts/drafts';

export const GET = handle(ENDPOINTS.readRunInputs, async ({ services, person, params }) => ({
  inputs: await readRunInputs(services, person, params.slug),
}));

export const PUT = handle(ENDPOINTS.saveRunInputs, ({ services, person, params, body }) =>
  saveRunInputs(services, person, params.slug, body),
);
