export class LRUCache {
  entries: { key: number; value: number }[] = [];

  constructor(readonly capacity: number) {}

  get(key: number): number {
    const place = this.entries.findIndex((entry) => entry.key === key);
    if (place < 0) return -1;
    const [entry] = this.entries.splice(place, 1);
    this.entries.push(entry);
    return entry.value;
  }

  put(key: number, value: number): void {
    const stored = this.entries.find((entry) => entry.key === key);
    if (stored) stored.value = value;
    else this.entries.push({ key, value });
    if (this.entries.length > this.capacity) this.entries.shift();
  }
}
