import { LRUCache } from 'lru-cache';
import { Refusal, type RefusalKey } from './refusal';

const MINUTE_MS = 60_000;

export interface Use {
  key: string;
  limit: number;
  windowMs: number;
  now: number;
  /** False to ask whether there is room, and take none. */
  isCounted: boolean;
}

/** Where recent uses are kept. */
export interface Tally {
  /** Records a use and gives null, or if the window is full, gives the time of its oldest use. */
  add(use: Use): Promise<number | null> | number | null;
  clear(key: string): Promise<void> | void;
}

export class LocalTally implements Tally {
  private readonly uses = new LRUCache<string, number[]>({ max: 100_000 });

  add({ key, limit, windowMs, now, isCounted }: Use): number | null {
    const recent = (this.uses.get(key) ?? []).filter((time) => time > now - windowMs);
    if (recent.length >= limit) return recent[0];
    if (isCounted) this.uses.set(key, [...recent, now]);
    return null;
  }

  clear(key: string): void {
    this.uses.delete(key);
  }
}

/** At most so many uses for each key in any window of time. A limit of 0 is no limit. */
export class RateLimit {
  constructor(
    private readonly limit: number,
    private readonly refusalKey: RefusalKey,
    private readonly tally: Tally = new LocalTally(),
    private readonly windowMs = MINUTE_MS,
  ) {}

  /** Counts a use, or refuses it with the time to wait. */
  take(key: string, now = Date.now()): Promise<void> {
    return this.admit(key, now, true);
  }

  /** Refuses as `take` would, but counts nothing. */
  requireRoom(key: string, now = Date.now()): Promise<void> {
    return this.admit(key, now, false);
  }

  async reset(key: string): Promise<void> {
    await this.tally.clear(`${this.refusalKey}:${key}`);
  }

  private async admit(key: string, now: number, isCounted: boolean): Promise<void> {
    const { limit, refusalKey, windowMs } = this;
    if (limit === 0) return;
    const use = { key: `${refusalKey}:${key}`, limit, windowMs, now, isCounted };
    const oldest = await this.tally.add(use);
    if (oldest === null) return;
    const seconds = Math.ceil((oldest + windowMs - now) / 1000);
    throw new Refusal(429, refusalKey, { params: { limit, seconds }, retryAfterSeconds: seconds });
  }
}
