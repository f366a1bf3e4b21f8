export function maxDepth(root: TreeNode | null): number {
  let depth = 0;
  const queue = [root];
  for (const node of queue) {
    if (!node) continue;
    depth++;
    queue.push(node.left, node.right);
  }
  return depth;
}
