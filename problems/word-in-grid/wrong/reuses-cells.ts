export function exist(board: string[][], word: string): boolean {
  let ends = board.map((row) => row.map((letter) => letter === word[0]));
  for (const wanted of word.slice(1)) {
    const isBesideEnd = (r: number, c: number): boolean =>
      ends[r - 1]?.[c] || ends[r + 1]?.[c] || ends[r][c - 1] || ends[r][c + 1];
    ends = board.map((row, r) => row.map((letter, c) => letter === wanted && isBesideEnd(r, c)));
  }
  return ends.flat().includes(true);
}
