export function kthSmallest(root: TreeNode | null, k: number): number {
  const stack = [root];
  while (stack.length > 0) {
    const node = stack.pop();
    if (!node) continue;
    if (--k === 0) return node.val;
    stack.push(node.right, node.left);
  }
  return -1;
}
