/** Counts the levels, making each from the children of the one above. */
export function maxDepth(root: TreeNode | null): number {
  let depth = 0;
  let level = root ? [root] : [];
  while (level.length > 0) {
    depth++;
    const below: TreeNode[] = [];
    for (const { left, right } of level) {
      if (left) below.push(left);
      if (right) below.push(right);
    }
    level = below;
  }
  return depth;
}
