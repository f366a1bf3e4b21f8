import type { Chance, Recipes } from '../../judge/contract/recipes';

/** Different ordered pairs of different stations. */
function pairs(chance: Chance, n: number, count: number): number[][] {
  return chance.distinct(count, 0, n * (n - 1) - 1).map((code) => {
    const from = code % n;
    return [from + 1, ((from + 1 + Math.floor(code / n)) % n) + 1];
  });
}

export const recipes: Recipes = {
  random(chance, n, count = 2 * (n - 1)) {
    const times = pairs(chance, n, count).map((pair) => [...pair, chance.integer(0, 100)]);
    return [times, n, chance.integer(1, n)];
  },
  // The longest answer. Its links are listed from the far end, so each pass over them gains one.
  chain: (_, n) => [Array.from({ length: n - 1 }, (_, at) => [at + 2, at + 1, 100]), n, n],
  // A link costs more the more stations it skips, so the quickest routes have many links.
  detours(chance, n, count) {
    const timeOf = (gap: number) => Math.min(100, gap * gap + chance.integer(0, 1));
    const times = pairs(chance, n, count).map(([from, to]) => [from, to, timeOf(from - to)]);
    return [times, n, n / 2];
  },
  cutOff(chance, n, count) {
    const times = pairs(chance, n - 1, count).map((pair) => [...pair, chance.integer(1, 100)]);
    return [[...times, [n, 1, 1]], n, 1];
  },
};
