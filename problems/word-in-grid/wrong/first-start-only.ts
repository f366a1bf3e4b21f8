export function exist(board: string[][], word: string): boolean {
  function walk(r: number, c: number, at: number): boolean {
    if (at === word.length) return true;
    if (board[r]?.[c] !== word[at]) return false;
    board[r][c] = '#';
    const isFound = [-1, 1].some((step) => walk(r + step, c, at + 1) || walk(r, c + step, at + 1));
    board[r][c] = word[at];
    return isFound;
  }
  for (const [r, row] of board.entries()) {
    if (row.includes(word[0])) return walk(r, row.indexOf(word[0]), 0);
  }
  return false;
}
