export function maxSubArray(nums: number[]): number {
  let [total, best] = [0, nums[0]];
  for (const value of nums) {
    total += value;
    best = Math.max(best, total);
  }
  return best;
}
