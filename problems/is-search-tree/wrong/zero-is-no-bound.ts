function fits(node: TreeNode | null, low: number | null, high: number | null): boolean {
  if (!node) return true;
  if ((low && node.val <= low) || (high && node.val >= high)) return false;
  return fits(node.left, low, node.val) && fits(node.right, node.val, high);
}

export function isValidBST(root: TreeNode | null): boolean {
  return fits(root, null, null);
}
