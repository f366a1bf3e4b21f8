export class LRUCache {
  values = new Map<number, number>();

  constructor(readonly capacity: number) {}

  get(key: number): number {
    const value = this.values.get(key);
    if (!value) return -1;
    this.put(key, value);
    return value;
  }

  put(key: number, value: number): void {
    this.values.delete(key);
    const [oldest] = this.values.keys();
    if (this.values.size === this.capacity) this.values.delete(oldest);
    this.values.set(key, value);
  }
}
