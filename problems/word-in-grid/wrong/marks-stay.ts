export function exist(board: string[][], word: string): boolean {
  function walk(r: number, c: number, index: number): boolean {
    if (index === word.length) return true;
    if (board[r]?.[c] !== word[index]) return false;
    board[r][c] = '#';
    return (
      walk(r + 1, c, index + 1) ||
      walk(r - 1, c, index + 1) ||
      walk(r, c + 1, index + 1) ||
      walk(r, c - 1, index + 1)
    );
  }
  return board.some((row, r) => row.some((_, c) => walk(r, c, 0)));
}
