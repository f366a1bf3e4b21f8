import type { Chance, Made, Recipes } from '../../judge/contract/recipes';

/** Gives the courses other numbers, and the rules another order. */
function disguised(chance: Chance, n: number, rules: number[][]): Made {
  const names = chance.distinct(n, 0, n - 1);
  return [n, chance.shuffled(rules.map((rule) => rule.map((course) => names[course])))];
}

function chain(n: number, gap: number): number[][] {
  return Array.from({ length: n - gap }, (_, course) => [course + gap, course]);
}

export const recipes: Recipes = {
  random: (chance, n, count = n - 1) => [n, chance.edges(n, count)],
  possible(chance, n, count) {
    const rules = chance.edges(n, count).map(([a, b]) => [Math.max(a, b), Math.min(a, b)]);
    return disguised(chance, n, rules);
  },
  ring: (chance, n) => disguised(chance, n, [...chain(n, 1), [0, n - 1]]),
  // Each course needs the two before it, so the chains are too many to follow.
  ladder: (chance, n) => disguised(chance, n, [...chain(n, 1), ...chain(n, 2)]),
};
