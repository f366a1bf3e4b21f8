export function buildTree(preorder: number[], inorder: number[]): TreeNode | null {
  if (preorder.length === 0) return null;
  const place = inorder.indexOf(preorder[0]);
  const left = buildTree(preorder.slice(1, place), inorder.slice(0, place));
  const right = buildTree(preorder.slice(place + 1), inorder.slice(place + 1));
  return new TreeNode(preorder[0], left, right);
}
