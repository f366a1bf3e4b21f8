export function maxSubArray(nums: number[]): number {
  let best = nums[0];
  for (let first = 0; first < nums.length; first++) {
    let total = 0;
    for (let last = first; last < nums.length; last++) {
      total += nums[last];
      best = Math.max(best, total);
    }
  }
  return best;
}
