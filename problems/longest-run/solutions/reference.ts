/** Walks along each run once, from its least value. */
export function longestConsecutive(nums: number[]): number {
  const values = new Set(nums);
  let longest = 0;
  for (const first of values) {
    if (values.has(first - 1)) continue;
    let next = first;
    while (values.has(next)) next++;
    longest = Math.max(longest, next - first);
  }
  return longest;
}
