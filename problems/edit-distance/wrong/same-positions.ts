export function minDistance(word1: string, word2: string): number {
  let edits = 0;
  for (let index = 0; index < Math.max(word1.length, word2.length); index++) {
    if (word1[index] !== word2[index]) edits++;
  }
  return edits;
}
