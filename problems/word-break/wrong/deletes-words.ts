export function wordBreak(s: string, wordDict: string[]): boolean {
  for (const word of wordDict) s = s.replaceAll(word, '');
  return s === '';
}
