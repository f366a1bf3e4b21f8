import type { Recipes } from '../../judge/contract/recipes';

function run(first: number, length: number): number[] {
  return Array.from({ length }, (_, index) => first + index);
}

export const recipes: Recipes = {
  random: (chance, n) => [chance.integers(n, -Math.ceil(n / 4), Math.ceil(n / 4))],
  scattered: (chance, n) => [
    chance.shuffled([...chance.integers(n - 40, -1e9, 1e9), ...run(1e9 - 39, 40)]),
  ],
  unbroken: (chance, n) => [chance.shuffled(run(-n / 2, n))],
  // Walking the run again for each copy of its first value is quadratic.
  repeatedStart: (chance, n) => [
    chance.shuffled([...run(0, n / 2), ...new Array<number>(n / 2).fill(0)]),
  ],
};
