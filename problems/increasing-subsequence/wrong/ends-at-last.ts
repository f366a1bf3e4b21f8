export function lengthOfLIS(nums: number[]): number {
  const longest = nums.map(() => 1);
  for (let i = 0; i < nums.length; i++) {
    for (let j = 0; j < i; j++) {
      if (nums[j] < nums[i]) longest[i] = Math.max(longest[i], longest[j] + 1);
    }
  }
  return longest[nums.length - 1];
}
