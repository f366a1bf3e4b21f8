import type { Chance, Made, Recipes } from '../../judge/contract/recipes';

function sortedLists(chance: Chance, lengths: number[], spread: number): Made {
  const ascending = (length: number) =>
    chance.integers(length, -spread, spread).sort((one, other) => one - other);
  return [lengths.map(ascending)];
}

export const recipes: Recipes = {
  random: (chance, n) => sortedLists(chance, chance.integers(n, 0, 8), 10_000),
  repeats: (chance, n) => sortedLists(chance, chance.integers(n, 0, 8), 3),
  even: (chance, n, length) => sortedLists(chance, new Array<number>(n).fill(length), 10_000),
};
