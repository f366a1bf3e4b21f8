import type { Recipes } from '../../judge/contract/recipes';

export const recipes: Recipes = {
  // Prices follow weights, and stocks are small, so the best plan mixes several nurseries.
  random(chance, n, goal = 15 * n, heaviest = 12, mostStock = 12) {
    const nurseries = chance.integers(n, 1, heaviest).map((weight) => {
      const price = weight * chance.integer(900, 1100);
      return [weight, price, chance.integer(1, mostStock), chance.integer(0, 2000 * heaviest)];
    });
    return [[n, goal], nurseries];
  },
  // The most counts of packets to try. A lower price comes with a higher fee, and no stock is enough.
  singleGrams(chance, n) {
    const nurseries = chance.integers(n, 980_000, 1_000_000).map((price) => {
      const fee = (1_000_000 - price) * 40_000 + chance.integer(0, 100_000_000);
      return [1, price, chance.integer(40_000, 49_999), fee];
    });
    return [[n, 50_000], nurseries];
  },
  allNeeded: (_, n, goal) => [[n, goal], Array.from({ length: n }, () => [1, 1_000_000, 100, 1e9])],
};
