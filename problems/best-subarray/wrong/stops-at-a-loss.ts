export function maxSubArray(nums: number[]): number {
  let [total, best] = [0, nums[0]];
  for (const value of nums) {
    total = value < 0 ? 0 : total + value;
    best = Math.max(best, value < 0 ? value : total);
  }
  return best;
}
