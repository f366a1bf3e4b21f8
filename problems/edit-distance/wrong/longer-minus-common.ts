export function minDistance(word1: string, word2: string): number {
  let common = new Array<number>(word2.length + 1).fill(0);
  for (const letter of word1) {
    const row = [0];
    for (let j = 0; j < word2.length; j++) {
      row.push(letter === word2[j] ? common[j] + 1 : Math.max(common[j + 1], row[j]));
    }
    common = row;
  }
  return Math.max(word1.length, word2.length) - common[word2.length];
}
