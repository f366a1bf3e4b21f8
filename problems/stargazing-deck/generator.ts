import type { Recipes } from '../../judge/contract/recipes';

const DIGITS = '0123456789';

export const recipes: Recipes = {
  random(chance, n, m = n, h = 1, w = 1, d = 1, lamps = n >> 2) {
    const park = Array.from({ length: n }, () => [...chance.word(m, DIGITS)]);
    for (const at of chance.distinct(lamps, 0, n * m - 1)) park[Math.floor(at / m)][at % m] = '*';
    return [[n, m, h, w, d], ...park.map((row) => row.join(''))];
  },
  // Many lamps that shine far, all in the lower rows, so that a search for one finds it late.
  street: (chance, n, d) => [
    [n, n, 2, 3, d],
    ...Array.from({ length: n }, (_, r) => chance.word(n, r < n * 0.75 ? DIGITS : '***9')),
  ],
};
