import { z } from 'zod';

export const credentials = z.object({ username: z.string(), password: z.string() });
export const setup = credentials.extend({ token: z.string() });
export const token = z.object({ token: z.string() });
