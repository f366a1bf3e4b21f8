export function wordBreak(s: string, wordDict: string[]): boolean {
  const words = new Set(wordDict);
  let piece = '';
  for (const letter of s) {
    piece += letter;
    if (words.has(piece)) piece = '';
  }
  return piece === '';
}
