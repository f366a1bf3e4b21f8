export class MinStack {
  items: number[] = [];
  minima: number[] = [];

  push(val: number): void {
    this.items.push(val);
    if (val <= (this.minima.at(-1) ?? val)) this.minima.push(val);
  }
  pop(): void {
    this.items.pop();
    this.minima.pop();
  }
  top(): number {
    return this.items[this.items.length - 1];
  }
  getMin(): number {
    return this.minima[this.minima.length - 1];
  }
}
