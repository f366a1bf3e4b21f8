import type { Made, Recipes } from '../../judge/contract/recipes';

function map(rows: number, columns: number, isLand: (r: number, c: number) => boolean): Made {
  const rowOf = (r: number) =>
    Array.from({ length: columns }, (_, c) => (isLand(r, c) ? '1' : '0'));
  return [Array.from({ length: rows }, (_, r) => rowOf(r))];
}

export const recipes: Recipes = {
  random: (chance, n, columns = n, landPercent = 55) =>
    map(n, columns, () => chance.integer(1, 100) <= landPercent),
  chessboard: (_, n) => map(n, n, (r, c) => (r + c) % 2 === 0),
  // One island, a cell wide, that winds over the whole map.
  snake: (_, n) => map(n, n, (r, c) => r % 2 === 0 || c === (r % 4 === 1 ? n - 1 : 0)),
};
