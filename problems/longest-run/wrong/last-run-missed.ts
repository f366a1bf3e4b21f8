export function longestConsecutive(nums: number[]): number {
  if (nums.length === 0) return 0;
  const values = [...new Set(nums)].sort((one, other) => one - other);
  let [longest, length] = [1, 1];
  for (let index = 1; index < values.length; index++) {
    if (values[index] === values[index - 1] + 1) length++;
    else [longest, length] = [Math.max(longest, length), 1];
  }
  return longest;
}
