export function lengthOfLIS(nums: number[]): number {
  let best = 0;
  for (let start = 0; start < nums.length; start++) {
    let [last, length] = [nums[start], 1];
    for (let index = start + 1; index < nums.length; index++) {
      if (nums[index] <= last) continue;
      last = nums[index];
      length++;
    }
    best = Math.max(best, length);
  }
  return best;
}
