export function groupAnagrams(strs: string[]): string[][] {
  const byLetters: Record<number, string[]> = {};
  for (const word of strs) {
    let letters = 0;
    for (const letter of word) letters |= 1 << (letter.charCodeAt(0) - 97);
    (byLetters[letters] ??= []).push(word);
  }
  return Object.values(byLetters);
}
