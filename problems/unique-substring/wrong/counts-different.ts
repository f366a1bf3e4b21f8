export function lengthOfLongestSubstring(s: string): number {
  return new Set(s).size;
}
