import type { Recipes } from '../../judge/contract/recipes';

export const recipes: Recipes = {
  random: (chance, n, m = n - 1, most = 10_000) => [
    [n, m],
    chance.integers(n, -most, most),
    chance.shuffled(chance.edges(n, m, 1)),
  ],
  // Trees that are neither balanced nor compressed become chains, whichever end is made the root.
  star(chance, n) {
    const others = chance.distinct(n - 1, 2, n);
    const cables = others.map((house) => chance.shuffled([1, house]));
    // Balances that nearly cancel in pairs keep the network going on and off.
    const balances = Array<number>(n).fill(0);
    others.forEach((house, index) => (balances[house - 1] = index % 2 ? 9 : -9));
    for (const house of chance.distinct(n >> 10, 0, n - 1))
      balances[house] += chance.integer(-1, 1);
    return [[n, n], balances, cables, others.slice(0, 2)];
  },
};
