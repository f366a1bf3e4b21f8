export function maxSlidingWindow(nums: number[], k: number): number[] {
  let highest = -Infinity;
  return nums.map((value) => (highest = Math.max(highest, value))).slice(k - 1);
}
