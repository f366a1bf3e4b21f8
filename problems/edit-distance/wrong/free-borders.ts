export function minDistance(word1: string, word2: string): number {
  const table = Array.from({ length: word1.length + 1 }, () =>
    new Array<number>(word2.length + 1).fill(0),
  );
  for (let i = 1; i <= word1.length; i++) {
    for (let j = 1; j <= word2.length; j++) {
      if (word1[i - 1] === word2[j - 1]) table[i][j] = table[i - 1][j - 1];
      else table[i][j] = 1 + Math.min(table[i - 1][j], table[i][j - 1], table[i - 1][j - 1]);
    }
  }
  return table[word1.length][word2.length];
}
