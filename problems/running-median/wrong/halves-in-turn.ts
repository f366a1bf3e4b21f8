export class MedianFinder {
  lower: number[] = [];
  upper: number[] = [];

  addNum(num: number): void {
    (this.lower.length > this.upper.length ? this.upper : this.lower).push(num);
  }

  findMedian(): number {
    const top = Math.max(...this.lower);
    return this.lower.length > this.upper.length ? top : (top + Math.min(...this.upper)) / 2;
  }
}
