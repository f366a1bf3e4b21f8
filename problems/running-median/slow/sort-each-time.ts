export class MedianFinder {
  numbers: number[] = [];

  addNum(num: number): void {
    this.numbers.push(num);
  }

  findMedian(): number {
    const sorted = this.numbers.toSorted((one, other) => one - other);
    return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
  }
}
