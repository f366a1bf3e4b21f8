/** Keeps the longest window without a repeat that ends at each position. */
export function lengthOfLongestSubstring(s: string): number {
  const lastSeen = new Map<string, number>();
  let start = 0;
  let longest = 0;
  for (let end = 0; end < s.length; end++) {
    const last = lastSeen.get(s[end]);
    if (last !== undefined) start = Math.max(start, last + 1);
    lastSeen.set(s[end], end);
    longest = Math.max(longest, end - start + 1);
  }
  return longest;
}
