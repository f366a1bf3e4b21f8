import { z } from 'zod';

export const credentials = z.object({ username: z.string(), password: z.string() });
export const newAccount = credentials.extend({
  invitation: z.string().optional().describe('Needed while sign-up is by invitation code'),
});
export const newBrowserAccount = newAccount.extend({
  formId: z.string().max(40).optional().describe('Random. Wrong codes are counted for each form'),
});
export const browserCredentials = credentials.extend({
  timeZone: z.string().max(80).optional().describe("An admin's becomes the site's, if it has none"),
});
export const setup = browserCredentials.extend({ token: z.string() });
export const token = z.object({ token: z.string() });
