import { availableParallelism } from 'node:os';
import { hashPassword, verifyPassword } from 'better-auth/crypto';
import pLimit from 'p-limit';

/**
 * scrypt runs on libuv's four threads, which also read and compress every page's scripts, first
 * come first served. So hashes wait here instead, and always leave one of those threads free.
 */
const inTurn = pLimit(Math.min(3, availableParallelism()));

export const PASSWORD_HASHING = {
  hash: (password: string) => inTurn(() => hashPassword(password)),
  verify: (given: { hash: string; password: string }) => inTurn(() => verifyPassword(given)),
};
