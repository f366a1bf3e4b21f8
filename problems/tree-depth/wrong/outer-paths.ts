export function maxDepth(root: TreeNode | null): number {
  let [left, right] = [0, 0];
  for (let node = root; node; node = node.left) left++;
  for (let node = root; node; node = node.right) right++;
  return Math.max(left, right);
}
