import type { Chance, Made, Recipes } from '../../judge/contract/recipes';

/** Adds the numbers, and asks for the median after each but the first `silent` ones. */
function session(numbers: number[], silent = 0): Made {
  const calls = numbers.flatMap((num, index) => (index < silent ? [[num]] : [[num], []]));
  const names = calls.map((call) => (call.length > 0 ? 'addNum' : 'findMedian'));
  return [
    ['MedianFinder', ...names],
    [[], ...calls],
  ];
}

function ascending(chance: Chance, n: number): number[] {
  return chance.integers(n, -100_000, 100_000).sort((one, other) => one - other);
}

export const recipes: Recipes = {
  random: (chance, n, silent) => session(chance.integers(n, -100_000, 100_000), silent),
  repeats: (chance, n) => session(chance.integers(n, -3, 3)),
  ascending: (chance, n) => session(ascending(chance, n)),
  descending: (chance, n) => session(ascending(chance, n).reverse()),
};
