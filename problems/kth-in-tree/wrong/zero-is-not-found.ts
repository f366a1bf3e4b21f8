export function kthSmallest(root: TreeNode | null, k: number): number {
  let answer = 0;
  function visit(node: TreeNode | null): void {
    if (!node) return;
    visit(node.left);
    if (answer) return;
    if (--k <= 0) answer = node.val;
    visit(node.right);
  }
  visit(root);
  return answer;
}
