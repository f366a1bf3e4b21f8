import { availableParallelism } from 'node:os';
import { hashPassword, verifyPassword } from 'better-auth/crypto';

/**
 * scrypt runs on libuv's four threads, which also read and compress every page's scripts, first
 * come first served. So hashes wait here instead, and always leave one of those threads free.
 */
const HASHES_AT_ONCE = Math.min(3, availableParallelism());

// Every hash takes as long as the next, so lanes that are filled in turn stay level.
const lanes = Array<Promise<unknown>>(HASHES_AT_ONCE).fill(Promise.resolve());
let nextLane = 0;

function inTurn<Result>(work: () => Promise<Result>): Promise<Result> {
  const result = lanes[nextLane].then(work);
  lanes[nextLane] = result.catch(() => {});
  nextLane = (nextLane + 1) % lanes.length;
  return result;
}

export const PASSWORD_HASHING = {
  hash: (password: string) => inTurn(() => hashPassword(password)),
  verify: (given: { hash: string; password: string }) => inTurn(() => verifyPassword(given)),
};
