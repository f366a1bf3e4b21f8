export function levelOrder(root: TreeNode | null): number[][] {
  const rows: number[][] = [];
  const queue = root ? [root] : [];
  while (queue.length > 0) {
    const row: number[] = [];
    for (let taken = 0; taken < queue.length; taken++) {
      const { val, left, right } = queue.shift()!;
      row.push(val);
      if (left) queue.push(left);
      if (right) queue.push(right);
    }
    rows.push(row);
  }
  return rows;
}
