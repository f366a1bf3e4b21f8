/** Follows the word from every cell, and steps back out of each dead end. */
export function exist(board: string[][], word: string): boolean {
  const onPath = board.map((letters) => letters.map(() => false));

  function spells(row: number, column: number, index: number): boolean {
    // A cell off the board is undefined, which equals no letter.
    if (board[row]?.[column] !== word[index] || onPath[row][column]) return false;
    const next = index + 1;
    if (next === word.length) return true;
    onPath[row][column] = true;
    const isFound =
      spells(row - 1, column, next) ||
      spells(row + 1, column, next) ||
      spells(row, column - 1, next) ||
      spells(row, column + 1, next);
    onPath[row][column] = false;
    return isFound;
  }

  return board.some((letters, row) => letters.some((_, column) => spells(row, column, 0)));
}
