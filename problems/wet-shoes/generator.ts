import type { Made, Recipes } from '../../judge/contract/recipes';

function lobby(n: number, m: number, k: number, cellAt: (r: number, c: number) => string): Made {
  const cells = Array.from({ length: n }, (_, r) =>
    Array.from({ length: m }, (_, c) => cellAt(r, c)),
  );
  cells[n - 1][m - 1] = 'C';
  cells[0][0] = '.';
  return [[n, m, k], ...cells.map((row) => row.join(''))];
}

export const recipes: Recipes = {
  random: (chance, n, m = n, k = 3) => lobby(n, m, k, () => chance.choose('......WWCCC#')),
  // Nearly every state can be reached, but puddles cut off the goal.
  flooded: (chance, n) =>
    lobby(n, n, 9, (r, c) => (r + c === 2 * n - 3 ? 'W' : chance.choose(`W${'.'.repeat(25)}`))),
  // One winding corridor, which has a place to pace after each puddle.
  winding: (_, n, k) =>
    lobby(n - 1, n, k, (r, c) => {
      if (r % 2 === 0) return '..W..C..C..W..C'[c % 15];
      return c === (r % 4 === 1 ? n - 1 : 0) ? '.' : '#';
    }),
};
