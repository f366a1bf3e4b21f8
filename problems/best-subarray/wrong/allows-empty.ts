export function maxSubArray(nums: number[]): number {
  let [total, best] = [0, 0];
  for (const value of nums) {
    total += value;
    if (total < 0) total = 0;
    if (total > best) best = total;
  }
  return best;
}
