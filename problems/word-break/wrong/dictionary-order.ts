export function wordBreak(s: string, wordDict: string[]): boolean {
  const cuts = new Set([0]);
  for (const word of wordDict) {
    for (let start = 0; start < s.length; start++) {
      if (cuts.has(start) && s.startsWith(word, start)) cuts.add(start + word.length);
    }
  }
  return cuts.has(s.length);
}
