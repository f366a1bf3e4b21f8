export function lengthOfLongestSubstring(s: string): number {
  let [longest, piece] = [0, ''];
  for (const character of s) {
    const earlier = piece.indexOf(character);
    if (earlier >= 0) longest = Math.max(longest, piece.length);
    piece = piece.slice(earlier + 1) + character;
  }
  return longest;
}
