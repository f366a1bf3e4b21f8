import type { Recipes } from '../../judge/contract/recipes';

export const recipes: Recipes = {
  // People are quicker than the water, or few would be rescued.
  random: (chance, n, m = n - 1, k = 1, slowest = 20) => [
    [n, m, k],
    chance.distinct(k, 1, n - 1),
    chance
      .shuffled(chance.edges(n, m, 1))
      .map((ends) => [...ends, chance.integer(1, slowest), chance.integer(1, 99)]),
  ],
  // A long town with a few bypasses. The water comes from the end that is far from the pier.
  valley(chance, n, bypasses) {
    const names = [...chance.distinct(n - 1, 1, n - 1), n];
    const pairs = [
      ...names.slice(1).map((name, at) => [names[at], name]),
      ...chance.distinct(bypasses, 2, n - 1).map((at) => [names[at], names[at - 2]]),
    ];
    const streets = pairs.map((ends) => [...ends, chance.integer(1, 90), chance.integer(1, 99)]);
    return [[n, streets.length, 1], names[0], chance.shuffled(streets)];
  },
};
