/** Each day either extends the best stretch that ended the day before, or starts a new one. */
export function maxSubArray(nums: number[]): number {
  let best = -Infinity;
  let endingHere = 0;
  for (const profit of nums) {
    endingHere = Math.max(endingHere + profit, profit);
    best = Math.max(best, endingHere);
  }
  return best;
}
