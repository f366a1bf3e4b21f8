import { LRUCache } from 'lru-cache';
import { Refusal, type RefusalKey } from './refusal';

export const WINDOW_MS = 60_000;

/** Where recent uses are kept. */
export interface Tally {
  /** Records a use and gives null, or if the window is full, gives the time of its oldest use. */
  add(key: string, limit: number, now: number): Promise<number | null> | number | null;
  clear(key: string): Promise<void> | void;
}

export class LocalTally implements Tally {
  private readonly uses = new LRUCache<string, number[]>({ max: 100_000 });

  add(key: string, limit: number, now: number): number | null {
    const recent = (this.uses.get(key) ?? []).filter((time) => time > now - WINDOW_MS);
    if (recent.length >= limit) return recent[0];
    this.uses.set(key, [...recent, now]);
    return null;
  }

  clear(key: string): void {
    this.uses.delete(key);
  }
}

/** At most so many uses for each key in any minute. A limit of 0 is no limit. */
export class RateLimit {
  constructor(
    private readonly perMinute: number,
    private readonly refusalKey: RefusalKey,
    private readonly tally: Tally = new LocalTally(),
  ) {}

  /** Counts a use, or refuses it with the time to wait. */
  async take(key: string, now = Date.now()): Promise<void> {
    if (this.perMinute === 0) return;
    const oldest = await this.tally.add(`${this.refusalKey}:${key}`, this.perMinute, now);
    if (oldest === null) return;
    const seconds = Math.ceil((oldest + WINDOW_MS - now) / 1000);
    const params = { limit: this.perMinute, seconds };
    throw new Refusal(429, this.refusalKey, { params, retryAfterSeconds: seconds });
  }

  async reset(key: string): Promise<void> {
    await this.tally.clear(`${this.refusalKey}:${key}`);
  }
}
