export class MedianFinder {
  numbers: number[] = [];

  addNum(num: number): void {
    this.numbers.push(num);
  }

  findMedian(): number {
    return this.numbers.sort((one, other) => one - other)[this.numbers.length >> 1];
  }
}
