import type { Chance, Made, Recipes } from '../../judge/contract/recipes';

function laboratory(chance: Chance, setup: number[], experiments: number[][]): Made {
  const sensors = experiments.map(() => chance.word(setup[0], '01'));
  return [[experiments.length, ...setup], experiments, ...sensors];
}

export const recipes: Recipes = {
  // Tight enough that some experiments must be left out.
  random(chance, n, sensors = 4, highestScore = 9) {
    const experiments = chance.integers(Math.min(n, 15), 0, 8 * n).map((arrival) => {
      const duration = chance.integer(1, 12);
      const deadline = arrival + duration + chance.integer(0, 6 * n);
      return [arrival, duration, deadline, chance.integer(1, highestScore)];
    });
    return laboratory(chance, [sensors, chance.integer(2, 4), chance.integer(1, 3)], experiments);
  },
  // With one late deadline for all, hardly any order is cut short.
  loose(chance, n, deadline) {
    const experiments = chance
      .integers(n, 0, 2000)
      .map((arrival) => [arrival, chance.integer(900, 1000), deadline, chance.integer(990, 1000)]);
    return laboratory(chance, [10, 100, 37], experiments);
  },
};
