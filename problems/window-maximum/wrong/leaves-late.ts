export function maxSlidingWindow(nums: number[], k: number): number[] {
  const queue: number[] = [];
  const maxima = nums.map((value, index) => {
    if (queue[0] < index - k) queue.shift();
    while (nums[queue[queue.length - 1]] < value) queue.pop();
    queue.push(index);
    return nums[queue[0]];
  });
  return maxima.slice(k - 1);
}
