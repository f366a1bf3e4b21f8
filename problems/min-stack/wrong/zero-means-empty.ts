export class MinStack {
  pairs: number[][] = [];

  push(val: number): void {
    this.pairs.push([val, Math.min(val, this.pairs.at(-1)?.[1] || Infinity)]);
  }
  pop(): void {
    this.pairs.pop();
  }
  top(): number {
    return this.pairs[this.pairs.length - 1][0];
  }
  getMin(): number {
    return this.pairs[this.pairs.length - 1][1];
  }
}
