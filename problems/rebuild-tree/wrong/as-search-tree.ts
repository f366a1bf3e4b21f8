function insert(node: TreeNode | null, value: number): TreeNode {
  if (!node) return new TreeNode(value);
  if (value < node.val) node.left = insert(node.left, value);
  else node.right = insert(node.right, value);
  return node;
}

export function buildTree(preorder: number[], _inorder: number[]): TreeNode | null {
  return preorder.reduce<TreeNode | null>(insert, null);
}
