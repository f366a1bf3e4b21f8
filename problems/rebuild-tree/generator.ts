import type { Chance, Made, Recipes } from '../../judge/contract/recipes';

/** `rootAmong` picks the position of a subtree's root from its range of the inorder. */
function orders(chance: Chance, n: number, rootAmong: (low: number, high: number) => number): Made {
  const inorder = chance.distinct(n, -3000, 3000);
  const preorder: number[] = [];
  function visit(low: number, high: number): void {
    if (low > high) return;
    const root = rootAmong(low, high);
    preorder.push(inorder[root]);
    visit(low, root - 1);
    visit(root + 1, high);
  }
  visit(0, n - 1);
  return [preorder, inorder];
}

export const recipes: Recipes = {
  random: (chance, n) => orders(chance, n, chance.integer),
  balanced: (chance, n) => orders(chance, n, (low, high) => (low + high) >> 1),
  left: (chance, n) => orders(chance, n, Math.max),
  winding: (chance, n) => orders(chance, n, (low, high) => chance.choose([low, high])),
};
