import type { Made, Recipes } from '../../judge/contract/recipes';

function factory(machines: number, wages: number[], licences: number[][]): Made {
  return [[wages.length, machines], wages, licences.map((own) => [own.length, ...own])];
}

export const recipes: Recipes = {
  // Wages follow the number of licences, so that many crews cost nearly the same.
  random(chance, n, machines = 4, most = 3) {
    const licences = chance
      .integers(n, 1, most)
      .map((count) => chance.distinct(count, 1, machines));
    const wages = licences.map((own) => own.length * chance.integer(100_000, 125_000));
    return factory(machines, wages, licences);
  },
  // With one licence each, the crew has 16 workers.
  specialists(chance, n, lowestWage) {
    const licences = chance.shuffled(Array.from({ length: n }, (_, at) => [(at % 8) + 1]));
    return factory(8, chance.integers(n, lowestWage, 1_000_000), licences);
  },
  // Only one worker has a licence for machine 8.
  oneShort(chance, n) {
    const licences = chance.integers(n - 1, 1, 3).map((count) => chance.distinct(count, 1, 7));
    return factory(8, chance.integers(n, 1, 1_000_000), chance.shuffled([...licences, [8, 1]]));
  },
};
