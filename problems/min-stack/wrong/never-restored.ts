export class MinStack {
  values: number[] = [];
  least = Infinity;

  push(val: number): void {
    this.values.push(val);
    if (val < this.least) this.least = val;
  }
  pop(): void {
    this.values.pop();
  }
  top(): number {
    return this.values[this.values.length - 1];
  }
  getMin(): number {
    return this.least;
  }
}
