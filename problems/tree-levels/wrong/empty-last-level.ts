export function levelOrder(root: TreeNode | null): number[][] {
  const rows: number[][] = [];
  function visit(node: TreeNode | null, depth: number): void {
    rows[depth] ??= [];
    if (!node) return;
    rows[depth].push(node.val);
    visit(node.left, depth + 1);
    visit(node.right, depth + 1);
  }
  if (root) visit(root, 0);
  return rows;
}
