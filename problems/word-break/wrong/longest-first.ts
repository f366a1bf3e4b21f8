export function wordBreak(s: string, wordDict: string[]): boolean {
  wordDict.sort((one, other) => other.length - one.length);
  while (s !== '') {
    const word = wordDict.find((each) => s.startsWith(each));
    if (word === undefined) return false;
    s = s.slice(word.length);
  }
  return true;
}
