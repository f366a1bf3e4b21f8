export function maxDepth(root: TreeNode | null): number {
  const queue = [{ node: root, depth: 1 }];
  for (const { node, depth } of queue) {
    if (!node) continue;
    if (!node.left && !node.right) return depth;
    queue.push({ node: node.left, depth: depth + 1 }, { node: node.right, depth: depth + 1 });
  }
  return 0;
}
