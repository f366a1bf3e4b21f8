export function longestConsecutive(nums: number[]): number {
  let [longest, length, previous] = [0, 0, NaN];
  for (const value of [...new Set(nums)].sort()) {
    length = value === previous + 1 ? length + 1 : 1;
    longest = Math.max(longest, length);
    previous = value;
  }
  return longest;
}
