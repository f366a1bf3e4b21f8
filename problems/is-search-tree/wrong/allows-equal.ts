export function isValidBST(root: TreeNode | null): boolean {
  const values: number[] = [];
  function visit(node: TreeNode | null): void {
    if (!node) return;
    visit(node.left);
    values.push(node.val);
    visit(node.right);
  }
  visit(root);
  return values.toSorted((one, other) => one - other).join() === values.join();
}
