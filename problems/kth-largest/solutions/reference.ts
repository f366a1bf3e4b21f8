/** Puts a value in place of the smallest one of a min-heap, and lets it sink to where it belongs. */
function replaceSmallest(heap: number[], value: number): void {
  let place = 0;
  for (let child = 1; child < heap.length; child = 2 * place + 1) {
    if (child + 1 < heap.length && heap[child + 1] < heap[child]) child++;
    if (value <= heap[child]) break;
    heap[place] = heap[child];
    place = child;
  }
  heap[place] = value;
}

/** Keeps the k largest values so far in a min-heap, whose top is then the k-th largest. */
export function findKthLargest(nums: number[], k: number): number {
  const heap = new Array<number>(k).fill(-Infinity);
  for (const value of nums) {
    if (value > heap[0]) replaceSmallest(heap, value);
  }
  return heap[0];
}
