export class LRUCache {
  values = new Map<number, number>();

  constructor(readonly capacity: number) {}

  get(key: number): number {
    const value = this.values.get(key);
    if (value === undefined) return -1;
    this.values.delete(key);
    this.values.set(key, value);
    return value;
  }

  put(key: number, value: number): void {
    const [oldest] = this.values.keys();
    if (this.values.size === this.capacity) this.values.delete(oldest);
    this.values.delete(key);
    this.values.set(key, value);
  }
}
