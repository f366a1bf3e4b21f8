/** A node of a circular, doubly linked list. */
class Entry {
  older: Entry = this;
  newer: Entry = this;
  key: number;
  value: number;

  constructor(key: number, value: number) {
    this.key = key;
    this.value = value;
  }
}

/** The map finds an entry, and the list keeps the entries in order of use. */
export class LRUCache {
  private readonly entries = new Map<number, Entry>();
  /** A placeholder that joins the ends: the oldest entry follows it, and the newest precedes it. */
  private readonly ends = new Entry(NaN, NaN);
  private readonly capacity: number;

  constructor(capacity: number) {
    this.capacity = capacity;
  }

  get(key: number): number {
    const entry = this.entries.get(key);
    if (!entry) return -1;
    this.unlink(entry);
    this.linkAsNewest(entry);
    return entry.value;
  }

  put(key: number, value: number): void {
    const replaced = this.entries.get(key);
    if (replaced) this.unlink(replaced);
    const entry = new Entry(key, value);
    this.entries.set(key, entry);
    this.linkAsNewest(entry);
    if (this.entries.size > this.capacity) {
      const oldest = this.ends.newer;
      this.unlink(oldest);
      this.entries.delete(oldest.key);
    }
  }

  private unlink(entry: Entry): void {
    entry.older.newer = entry.newer;
    entry.newer.older = entry.older;
  }

  private linkAsNewest(entry: Entry): void {
    entry.older = this.ends.older;
    entry.newer = this.ends;
    entry.older.newer = entry;
    this.ends.older = entry;
  }
}
