export class LRUCache {
  values = new Map<number, number>();

  constructor(readonly capacity: number) {}

  get(key: number): number {
    return this.values.get(key) ?? -1;
  }

  put(key: number, value: number): void {
    this.values.delete(key);
    this.values.set(key, value);
    const [oldest] = this.values.keys();
    if (this.values.size > this.capacity) this.values.delete(oldest);
  }
}
