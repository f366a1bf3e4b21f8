/** Fills the table of distances between prefixes, keeping only the row above. */
export function minDistance(word1: string, word2: string): number {
  let above = Array.from({ length: word2.length + 1 }, (_, typed) => typed);
  for (const letter of word1) {
    const row = [above[0] + 1];
    for (const [column, wanted] of [...word2].entries()) {
      const erasing = above[column + 1] + 1;
      const typing = row[column] + 1;
      const pairing = above[column] + (letter === wanted ? 0 : 1);
      row.push(Math.min(erasing, typing, pairing));
    }
    above = row;
  }
  return above[word2.length];
}
