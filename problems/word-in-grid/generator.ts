import type { Chance, Recipes } from '../../judge/contract/recipes';

const LETTERS = 'abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ';

function boardOf(chance: Chance, side: number, alphabet: string): string[][] {
  return Array.from({ length: side }, () => [...chance.word(side, alphabet)]);
}

/** The letters along a random path, which starts again whenever it shuts itself in. */
function wordOn(chance: Chance, board: string[][], length: number): string {
  const side = board.length;
  const cells = Array.from({ length: side * side }, (_, at) => [Math.floor(at / side), at % side]);
  const path = [chance.choose(cells)];
  while (path.length < length) {
    const [row, column] = path[path.length - 1];
    const free = cells.filter(
      (cell) => Math.abs(cell[0] - row) + Math.abs(cell[1] - column) === 1 && !path.includes(cell),
    );
    if (free.length === 0) return wordOn(chance, board, length);
    path.push(chance.choose(free));
  }
  return path.map(([row, column]) => board[row][column]).join('');
}

export const recipes: Recipes = {
  random(chance, n) {
    const side = Math.min(n, 6);
    return [boardOf(chance, side, 'abc'), chance.word(2 * side, 'abc')];
  },
  planted(chance, length, letters) {
    const board = boardOf(chance, 6, LETTERS.slice(0, letters));
    return [board, wordOn(chance, board, length)];
  },
  // Every letter is there, but the last two are in opposite corners.
  deadEnds(chance, length) {
    const board = boardOf(chance, 6, 'z');
    [board[0][0], board[5][5]] = ['X', 'Y'];
    return [board, `${'z'.repeat(length - 2)}XY`];
  },
};
