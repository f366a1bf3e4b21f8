export function lengthOfLIS(nums: number[]): number {
  function longest(index: number, last: number): number {
    if (index === nums.length) return 0;
    const skipping = longest(index + 1, last);
    if (nums[index] <= last) return skipping;
    return Math.max(skipping, 1 + longest(index + 1, nums[index]));
  }
  return longest(0, -Infinity);
}
