export function lengthOfLIS(nums: number[]): number {
  let [run, best] = [1, 1];
  for (let index = 1; index < nums.length; index++) {
    run = nums[index] > nums[index - 1] ? run + 1 : 1;
    best = Math.max(best, run);
  }
  return best;
}
