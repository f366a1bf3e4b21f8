export function longestConsecutive(nums: number[]): number {
  const sorted = Int32Array.from(nums).sort();
  let [longest, start] = [0, 0];
  for (const [index, value] of sorted.entries()) {
    if (value - sorted[index - 1] > 1) start = index;
    longest = Math.max(longest, index - start + 1);
  }
  return longest;
}
