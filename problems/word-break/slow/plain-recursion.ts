export function wordBreak(s: string, wordDict: string[]): boolean {
  if (s === '') return true;
  return wordDict.some((word) => s.startsWith(word) && wordBreak(s.slice(word.length), wordDict));
}
