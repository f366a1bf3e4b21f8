/** Keeps the positions that may yet be a maximum. Their values fall, so the first is the answer. */
export function maxSlidingWindow(nums: number[], k: number): number[] {
  const maxima: number[] = [];
  // The queue is this array from `front` on, since `shift` may move every element.
  const queue: number[] = [];
  let front = 0;
  for (const [index, value] of nums.entries()) {
    while (queue.length > front && nums[queue[queue.length - 1]] <= value) queue.pop();
    queue.push(index);
    if (queue[front] === index - k) front++;
    if (index >= k - 1) maxima.push(nums[queue[front]]);
  }
  return maxima;
}
