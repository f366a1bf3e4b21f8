export function kthSmallest(root: TreeNode | null, k: number): number {
  const values: number[] = [];
  function visit(node: TreeNode | null): void {
    if (!node) return;
    visit(node.right);
    values.push(node.val);
    visit(node.left);
  }
  visit(root);
  return values[k - 1];
}
