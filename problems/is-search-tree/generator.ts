import type { Chance, Recipes } from '../../judge/contract/recipes';

function ascending(chance: Chance, n: number): number[] {
  return chance.distinct(n, -(2 ** 31), 2 ** 31 - 1).sort((one, other) => one - other);
}

export const recipes: Recipes = {
  random: (chance, n) => [chance.tree(ascending(chance, n))],
  zigzag: (chance, n) => [chance.tree(ascending(chance, n), 'zigzag')],
  // One node at the bottom is just on the wrong side of the root, and agrees with all others.
  crossed(chance, n, side) {
    const values = ascending(chance, n);
    const root = (n - 1) >> 1;
    values[root + side] = values[root] - side;
    return [chance.tree(values, 'balanced')];
  },
};
