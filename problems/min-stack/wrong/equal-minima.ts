export class MinStack {
  stack: number[] = [];
  lows: number[] = [];

  push(val: number): void {
    if (this.lows.length === 0 || val < this.getMin()) this.lows.push(val);
    this.stack.push(val);
  }
  pop(): void {
    if (this.stack.pop() === this.getMin()) this.lows.pop();
  }
  top(): number {
    return this.stack[this.stack.length - 1];
  }
  getMin(): number {
    return this.lows[this.lows.length - 1];
  }
}
