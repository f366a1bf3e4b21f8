export function levelOrder(root: TreeNode | null): number[][] {
  const rows: number[][] = [];
  const stack = [{ node: root, depth: 0 }];
  while (stack.length > 0) {
    const { node, depth } = stack.pop()!;
    if (!node) continue;
    (rows[depth] ??= []).push(node.val);
    stack.push({ node: node.left, depth: depth + 1 }, { node: node.right, depth: depth + 1 });
  }
  return rows;
}
