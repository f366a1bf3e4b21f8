export function invertTree(root: TreeNode | null): TreeNode | null {
  let level = root ? [root] : [];
  while (level.length > 0) {
    const values = level.map((node) => node.val).reverse();
    for (const [index, node] of level.entries()) node.val = values[index];
    level = level.flatMap((node) => [node.left, node.right]).filter((child) => child !== null);
  }
  return root;
}
