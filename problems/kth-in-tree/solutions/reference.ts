/** Walks the tree in order, with a stack of the nodes whose turn has not come. */
export function kthSmallest(root: TreeNode | null, k: number): number {
  const waiting: TreeNode[] = [];
  let node = root;
  for (let place = 1; ; place++) {
    for (; node; node = node.left) waiting.push(node);
    const smallest = waiting.pop()!;
    if (place === k) return smallest.val;
    node = smallest.right;
  }
}
