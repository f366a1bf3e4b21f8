export class MedianFinder {
  numbers: number[] = [];

  addNum(num: number): void {
    const place = this.numbers.findLastIndex((kept) => kept <= num) + 1;
    this.numbers.splice(place, 0, num);
  }

  findMedian(): number {
    const count = this.numbers.length;
    return ((this.numbers[(count - 1) >> 1] + this.numbers[count >> 1]) / 2) | 0;
  }
}
