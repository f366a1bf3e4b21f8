export function invertTree(root: TreeNode | null): TreeNode | null {
  return root && new TreeNode(root.val, root.right, root.left);
}
