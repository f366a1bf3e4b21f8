export function lengthOfLongestSubstring(s: string): number {
  const places: Record<string, number> = {};
  let [longest, before] = [0, -1];
  for (const [index, character] of [...s].entries()) {
    before = places[character] ?? before;
    places[character] = index;
    longest = Math.max(longest, index - before);
  }
  return longest;
}
