import type { Chance, Made, Recipes } from '../../judge/contract/recipes';

/** An expression of about `n` tokens, which prefers a number to an operator so many times in a hundred. */
function expression(chance: Chance, n: number, numberPercent: number): Made {
  const tokens: string[] = [];
  const values: number[] = [];
  for (let unwritten = Math.ceil(n / 2); unwritten > 0 || values.length > 1;) {
    if (unwritten > 0 && (values.length < 2 || chance.integer(1, 100) <= numberPercent)) {
      values.push(chance.integer(1, 200) * chance.choose([1, -1]));
      tokens.push(`${values.at(-1)}`);
      unwritten--;
    } else {
      const [left, right] = values.splice(-2);
      const results = [left + right, left - right, left * right, Math.trunc(left / right)];
      // A zero would hide every mistake made before it.
      const usable = [...results.keys()].filter((at) => results[at] && Math.abs(results[at]) < 2e9);
      const chosen = chance.choose(usable);
      values.push(results[chosen]);
      tokens.push('+-*/'[chosen]);
    }
  }
  return [tokens];
}

export const recipes: Recipes = {
  random: (chance, n) => expression(chance, n, 50),
  chain: (chance, n) => expression(chance, n, 0),
  deep: (chance, n) => expression(chance, n, 100),
};
