import type { Chance, Recipes } from '../../judge/contract/recipes';

function ascending(chance: Chance, n: number, spread: number): number[] {
  return chance.integers(n, -spread, spread).sort((one, other) => one - other);
}

export const recipes: Recipes = {
  random: (chance, n, m = n) => [ascending(chance, n, 100), ascending(chance, m, 100)],
  repeats: (chance, n) => [ascending(chance, n, 3), ascending(chance, n, 3)],
};
