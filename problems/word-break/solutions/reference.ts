/** Marks, from left to right, each position up to which the text can be split. */
export function wordBreak(s: string, wordDict: string[]): boolean {
  const canCut = [true, ...new Array<boolean>(s.length).fill(false)];
  for (const start of canCut.keys()) {
    if (!canCut[start]) continue;
    for (const word of wordDict) {
      if (s.startsWith(word, start)) canCut[start + word.length] = true;
    }
  }
  return canCut[s.length];
}
