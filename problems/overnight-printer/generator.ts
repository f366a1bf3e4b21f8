import type { Recipes } from '../../judge/contract/recipes';

const ascending = (one: number, other: number) => one - other;

export const recipes: Recipes = {
  random(chance, n, minutes = 12 * n, longest = 40, cleaning = chance.integer(0, 5)) {
    const orders = Array.from({ length: n }, () => {
      const [a, b] = chance.integers(2, 1, longest).sort(ascending);
      const [p, q] = chance.integers(2, 1, 1_000_000).sort(ascending);
      return [a, p, b, q];
    });
    return [[n, minutes, cleaning], orders];
  },
  // All prints pay nearly the same for a minute, so a search can rule out little by its rates.
  evenRates(chance, n) {
    const orders = Array.from({ length: n }, () => {
      const [a, b] = chance.distinct(2, 20, 120).sort(ascending);
      return [a, b].flatMap((half) => [2 * half, 2000 * half + chance.integer(0, 9)]);
    });
    return [[n, 4999, 0], orders];
  },
  allFit: (_, n) => [[n, 5000, 0], Array.from({ length: n }, () => [1, 1, 5000 / n, 1_000_000])],
};
