/** An array read as a tree, in which no parent is greater than its children. */
class MinHeap {
  readonly items: number[] = [];

  push(value: number): void {
    const { items } = this;
    let place = items.length;
    while (place > 0) {
      const parent = (place - 1) >> 1;
      if (items[parent] <= value) break;
      items[place] = items[parent];
      place = parent;
    }
    items[place] = value;
  }

  pop(): number {
    const { items } = this;
    const [smallest] = items;
    // The last value sinks from the top to where it belongs, and then gives up its old place.
    const value = items[items.length - 1];
    let place = 0;
    for (let child = 1; child < items.length; child = 2 * place + 1) {
      if (child + 1 < items.length && items[child + 1] < items[child]) child++;
      if (value <= items[child]) break;
      items[place] = items[child];
      place = child;
    }
    items[place] = value;
    items.pop();
    return smallest;
  }
}

/** Keeps the smaller and the larger half in two heaps, whose tops are the middle numbers. */
export class MedianFinder {
  /** Holds negatives, which makes it a max-heap. It has the extra number of an odd count. */
  private readonly lower = new MinHeap();
  private readonly upper = new MinHeap();

  addNum(num: number): void {
    const { lower, upper } = this;
    lower.push(-num);
    upper.push(-lower.pop());
    if (upper.items.length > lower.items.length) lower.push(-upper.pop());
  }

  findMedian(): number {
    const [lower, upper] = [this.lower.items, this.upper.items];
    if (lower.length === 0) throw new Error('A number must be added before findMedian is called');
    return lower.length > upper.length ? -lower[0] : (upper[0] - lower[0]) / 2;
  }
}
