export function levelOrder(root: TreeNode | null): number[][] {
  if (!root) return [];
  const rows = [[root.val]];
  const queue = [root];
  for (const { left, right } of queue) {
    const children = [left, right].filter((child) => child !== null);
    if (children.length > 0) rows.push(children.map((child) => child.val));
    queue.push(...children);
  }
  return rows;
}
