import type { Recipes } from '../../judge/contract/recipes';

export const recipes: Recipes = {
  random(chance, n, m = Math.max(n, 3), wallPercent = 25) {
    const cells = chance
      .integers(n * m, 0, 99)
      .map((roll): string => (roll < wallPercent ? '#' : '.'));
    for (const [index, at] of chance.distinct(3, 0, n * m - 1).entries()) cells[at] = 'TCG'[index];
    return [[n, m], ...Array.from({ length: n }, (_, r) => cells.slice(r * m, r * m + m).join(''))];
  },
};
