export function invertTree(root: TreeNode | null): TreeNode | null {
  const queue = [root];
  for (const node of queue) {
    if (!node) continue;
    if (node.left && node.right) [node.left, node.right] = [node.right, node.left];
    queue.push(node.left, node.right);
  }
  return root;
}
