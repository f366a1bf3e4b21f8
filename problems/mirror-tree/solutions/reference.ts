/** Mirrors both subtrees, and hangs each on the opposite side. */
export function invertTree(root: TreeNode | null): TreeNode | null {
  if (!root) return null;
  const mirroredLeft = invertTree(root.left);
  const mirroredRight = invertTree(root.right);
  root.left = mirroredRight;
  root.right = mirroredLeft;
  return root;
}
