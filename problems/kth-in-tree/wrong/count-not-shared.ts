export function kthSmallest(root: TreeNode | null, k: number): number {
  if (!root) return -1;
  const found = kthSmallest(root.left, k);
  if (found !== -1) return found;
  return --k === 0 ? root.val : kthSmallest(root.right, k);
}
