import type { Chance, Made, Recipes } from '../../judge/contract/recipes';

type Call = [name: string, ...values: number[]];

function written(calls: Call[]): Made {
  const all: Call[] = [['MinStack'], ...calls];
  return [all.map(([name]) => name), all.map(([, ...values]) => values)];
}

function mixed(chance: Chance, n: number, low: number, high: number): Made {
  let size = 0;
  return written(
    Array.from({ length: n }, (): Call => {
      const name = size === 0 ? 'push' : chance.choose(['push', 'pop', 'top', 'getMin']);
      if (name === 'pop') size--;
      if (name !== 'push') return [name];
      size++;
      return [name, chance.integer(low, high)];
    }),
  );
}

export const recipes: Recipes = {
  random: (chance, n) => mixed(chance, n, -(2 ** 31), 2 ** 31 - 1),
  repeats: (chance, n) => mixed(chance, n, -2, 2),
  // A tall stack whose minimum keeps changing, so a remembered search is soon out of date.
  tall(chance, n) {
    const calls = chance.integers(n / 2, 10, 99).map((value): Call => ['push', value]);
    const asking = new Array<Call>(4).fill(['getMin']);
    while (calls.length < n)
      calls.push(['push', chance.integer(0, 9)], ...asking, ['pop'], ...asking);
    return written(calls.slice(0, n));
  },
};
