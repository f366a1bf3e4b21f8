import type { Chance, Made, Recipes } from '../../judge/contract/recipes';

/** A call with one argument is a `get`, and one with two is a `put`. */
function session(capacity: number, calls: number[][]): Made {
  const names = calls.map((call) => (call.length === 1 ? 'get' : 'put'));
  return [
    ['LRUCache', ...names],
    [[capacity], ...calls],
  ];
}

/** With twice as many keys as fit, about half of the calls find theirs. */
function mixed(chance: Chance, n: number, capacity: number, greatestValue: number): number[][] {
  const keys = chance.distinct(2 * capacity, 0, 10_000);
  return Array.from({ length: n }, () => {
    const key = chance.choose(keys);
    return chance.integer(0, 1) ? [key] : [key, chance.integer(0, greatestValue)];
  });
}

export const recipes: Recipes = {
  random: (chance, n, capacity = 3) => session(capacity, mixed(chance, n, capacity, 100_000)),
  // Values of one digit keep a long test small.
  digits: (chance, n, capacity) => session(capacity, mixed(chance, n, capacity, 9)),
  // One key more than fits, so that exactly the first is gone.
  overfill(chance, capacity) {
    const keys = chance.distinct(capacity + 1, 0, 10_000);
    const puts = keys.map((key) => [key, chance.integer(0, 100_000)]);
    return session(capacity, [...puts, ...keys.map((key) => [key])]);
  },
};
