export function longestConsecutive(nums: number[]): number {
  const values = new Set(nums);
  return nums.reduce((longest, first) => {
    let length = 1;
    while (values.has(first + length)) length++;
    return Math.max(longest, length);
  }, 0);
}
