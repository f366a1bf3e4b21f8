import { z } from 'zod';

export const credentials = z.object({ username: z.string(), password: z.string() });
export const newAccount = credentials.extend({
  invitation: z.string().optional().describe('Needed while sign-up is by invitation code'),
});
export const setup = credentials.extend({ token: z.string() });
export const token = z.object({ token: z.string() });
