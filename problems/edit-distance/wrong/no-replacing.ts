export function minDistance(word1: string, word2: string): number {
  const table = Array.from({ length: word1.length + 1 }, (): number[] => []);
  for (let i = 0; i <= word1.length; i++) {
    for (let j = 0; j <= word2.length; j++) {
      if (i === 0 || j === 0) table[i][j] = i + j;
      else if (word1[i - 1] === word2[j - 1]) table[i][j] = table[i - 1][j - 1];
      else table[i][j] = 1 + Math.min(table[i - 1][j], table[i][j - 1]);
    }
  }
  return table[word1.length][word2.length];
}
