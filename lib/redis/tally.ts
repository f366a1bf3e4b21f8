import { randomUUID } from 'node:crypto';
import { LocalTally, type Tally } from '../base/rate-limit';
import type { RedisConnection } from './connection';

const ADD = `
  local limit, now, window = tonumber(ARGV[1]), tonumber(ARGV[2]), tonumber(ARGV[3])
  redis.call('ZREMRANGEBYSCORE', KEYS[1], 0, now - window)
  if redis.call('ZCARD', KEYS[1]) >= limit then return redis.call('ZRANGE', KEYS[1], 0, 0, 'WITHSCORES')[2] end
  if ARGV[4] == '' then return end
  redis.call('ZADD', KEYS[1], now, ARGV[4])
  redis.call('PEXPIRE', KEYS[1], window)`;

/** One count for all web processes. While Redis is away, each keeps its own. */
export function sharedTally({ commands }: RedisConnection): Tally {
  const local = new LocalTally();
  return {
    add(use) {
      const { key, limit, now, windowMs, isCounted } = use;
      const id = isCounted ? randomUUID() : '';
      return commands.eval(ADD, 1, `nemo:uses:${key}`, limit, now, windowMs, id).then(
        (oldest) => (oldest === null ? null : Number(oldest)),
        () => local.add(use),
      );
    },
    async clear(key) {
      local.clear(key);
      await commands.del(`nemo:uses:${key}`).catch(() => {});
    },
  };
}
