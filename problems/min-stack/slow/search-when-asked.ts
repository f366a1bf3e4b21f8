export class MinStack {
  all: number[] = [];

  push(val: number): void {
    this.all.push(val);
  }
  pop(): void {
    this.all.pop();
  }
  top(): number {
    return this.all[this.all.length - 1];
  }
  getMin(): number {
    return this.all.reduce((least, value) => Math.min(least, value));
  }
}
