export function exist(board: string[][], word: string): boolean {
  function walk(r: number, c: number, at: number): boolean {
    if (r < 0 || c < 0 || r >= board.length || c >= board[0].length) return false;
    if (at === word.length) return true;
    if (board[r][c] !== word[at]) return false;
    board[r][c] = '#';
    const isFound = [-1, 1].some((step) => walk(r + step, c, at + 1) || walk(r, c + step, at + 1));
    board[r][c] = word[at];
    return isFound;
  }
  return board.some((row, r) => row.some((_, c) => walk(r, c, 0)));
}
