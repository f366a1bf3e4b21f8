function fits(node: TreeNode | null, low: number, high: number): boolean {
  if (!node) return true;
  if (node.val <= low || node.val >= high) return false;
  return fits(node.left, low, node.val) && fits(node.right, node.val, high);
}

export function isValidBST(root: TreeNode | null): boolean {
  return fits(root, -2147483648, 2147483647);
}
