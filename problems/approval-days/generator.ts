import type { Recipes } from '../../judge/contract/recipes';

export const recipes: Recipes = {
  // All rules follow one hidden order, but for the first `against`, which may close cycles.
  random(chance, n, m = n - 1, against = 0, longest = 10_000) {
    const names = chance.distinct(n, 1, n);
    const rules = chance
      .edges(n, m)
      .map((ends, index) =>
        ends.sort((a, b) => (index < against ? b - a : a - b)).map((at) => names[at]),
      );
    return [[n, m], chance.integers(n, 1, longest), chance.shuffled(rules)];
  },
  // Each committee waits for the one before it, and the first `skips` also for the one before that.
  chain(chance, n, skips, shortest, longest) {
    const names = chance.distinct(n, 1, n);
    const rules = [
      ...names.slice(1).map((name, index) => [names[index], name]),
      ...names.slice(2, 2 + skips).map((name, index) => [names[index], name]),
    ];
    return [[n, rules.length], chance.integers(n, shortest, longest), chance.shuffled(rules)];
  },
};
