import type { Chance, Made, Recipes } from '../../judge/contract/recipes';

/** Islands in a hidden line from 1 to n, and shortcuts that skip up to `reach` of them. */
function coast(
  chance: Chance,
  n: number,
  shortcuts: number,
  reach: number,
  p: number,
  longest: number,
): Made {
  const names = [1, ...chance.distinct(n - 2, 2, n - 1), n];
  const pairs = names.slice(1).map((name, index) => [names[index], name]);
  for (const code of chance.distinct(shortcuts, 0, (n - reach - 1) * reach - 1)) {
    const from = Math.floor(code / reach);
    pairs.push([names[from], names[from + 2 + (code % reach)]]);
  }
  const roads = pairs.map((ends) => {
    const walk = chance.integer(1, longest);
    return [...chance.shuffled(ends), walk, chance.integer(walk, p - 1)];
  });
  return [[n, roads.length, p], chance.shuffled(roads)];
}

export const recipes: Recipes = {
  random: (chance, n, m = n - 1, p = 100) => [
    [n, m, p],
    chance
      .edges(n, m, 1)
      .map((ends) => [...ends, chance.integer(1, p >> 1), chance.integer(1, p - 1)]),
  ],
  coast,
};
