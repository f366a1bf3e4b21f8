export function invertTree(root: TreeNode | null): TreeNode | null {
  if (!root) return null;
  root.left = invertTree(root.right);
  root.right = invertTree(root.left);
  return root;
}
