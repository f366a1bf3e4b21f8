import type { Recipes } from '../../judge/contract/recipes';

export const recipes: Recipes = {
  // The minimums reach `strictness` percent of the price.
  random(chance, n, k = n, price = 50_000, strictness = 100) {
    const coupons = Array.from({ length: n }, () => {
      const least = chance.integer(0, Math.floor((price * strictness) / 100));
      return chance.choose([
        `FLAT ${least} ${chance.integer(1, Math.ceil(price / 8))}`,
        `RATE ${least} ${chance.integer(1, 25)}`,
      ]);
    });
    return [[price, n, k], ...coupons];
  },
};
