import type { Chance, Recipes } from '../../judge/contract/recipes';

const PAIRS = ['()', '[]', '{}'];

/** A balanced string that opens a bracket, where it has the choice, so many times in a hundred. */
function balanced(chance: Chance, pairs: number, openPercent: number): string {
  const due: string[] = [];
  let text = '';
  for (let left = pairs; left > 0 || due.length > 0;) {
    if (left > 0 && (due.length === 0 || chance.integer(1, 100) <= openPercent)) {
      const [opener, closer] = chance.choose(PAIRS);
      text += opener;
      due.push(closer);
      left--;
    } else text += due.pop();
  }
  return text;
}

export const recipes: Recipes = {
  random: (chance, n) => [balanced(chance, Math.ceil(n / 2), 50)],
  nested: (chance, n) => [balanced(chance, n / 2, 100)],
  // Only the outermost two pairs cross, so the fault shows at the very end.
  crossed: (chance, n) => [`[(${balanced(chance, n / 2 - 2, 70)}])`],
};
