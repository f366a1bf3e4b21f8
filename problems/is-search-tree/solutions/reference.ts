/** Checks each node against the open range that its ancestors leave for it. */
export function isValidBST(root: TreeNode | null): boolean {
  const stack = [{ node: root, low: -Infinity, high: Infinity }];
  while (stack.length > 0) {
    const { node, low, high } = stack.pop()!;
    if (!node) continue;
    if (node.val <= low || node.val >= high) return false;
    stack.push({ node: node.left, low, high: node.val });
    stack.push({ node: node.right, low: node.val, high });
  }
  return true;
}
