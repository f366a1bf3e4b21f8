import type { Recipes } from '../../judge/contract/recipes';

export const recipes: Recipes = {
  random(chance, n, m = n, power = 200, deepest = 100) {
    // Runs of one letter build up piles, and reach the edges.
    const runs = Array.from({ length: n * m }, () =>
      chance.choose('UDLR').repeat(chance.integer(1, 5)),
    );
    return [
      [n, m, power],
      [chance.integer(1, n), chance.integer(1, m)],
      Array.from({ length: n }, () => chance.integers(m, 0, deepest)),
      runs.join('').slice(0, 2000),
    ];
  },
};
