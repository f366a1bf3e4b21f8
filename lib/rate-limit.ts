import { LRUCache } from 'lru-cache';
import { Refusal, type RefusalKey } from './refusal';

const WINDOW_MS = 60_000;

/** At most so many uses for each key in any minute. A limit of 0 is no limit. */
export class RateLimit {
  private readonly uses = new LRUCache<string, number[]>({ max: 100_000 });

  constructor(
    private readonly perMinute: number,
    private readonly refusalKey: RefusalKey,
  ) {}

  /** Counts a use, or refuses it with the time to wait. */
  take(key: string, now = Date.now()): void {
    if (this.perMinute === 0) return;
    const recent = (this.uses.get(key) ?? []).filter((time) => time > now - WINDOW_MS);
    if (recent.length >= this.perMinute) {
      const seconds = Math.ceil((recent[0] + WINDOW_MS - now) / 1000);
      const params = { limit: this.perMinute, seconds };
      throw new Refusal(429, this.refusalKey, { params, retryAfterSeconds: seconds });
    }
    this.uses.set(key, [...recent, now]);
  }

  reset(key: string): void {
    this.uses.delete(key);
  }
}
