/** Writes down one level at a time, while it collects the next. */
export function levelOrder(root: TreeNode | null): number[][] {
  const rows: number[][] = [];
  let level = root ? [root] : [];
  while (level.length > 0) {
    rows.push(level.map((node) => node.val));
    const below: TreeNode[] = [];
    for (const { left, right } of level) {
      if (left) below.push(left);
      if (right) below.push(right);
    }
    level = below;
  }
  return rows;
}
