export function lengthOfLongestSubstring(s: string): number {
  const seen = new Set<string>();
  let longest = 0;
  for (const character of s) {
    if (seen.has(character)) seen.clear();
    longest = Math.max(longest, seen.add(character).size);
  }
  return longest;
}
