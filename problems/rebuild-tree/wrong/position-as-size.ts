export function buildTree(preorder: number[], inorder: number[]): TreeNode | null {
  function build(first: number, low: number, high: number): TreeNode | null {
    if (first >= preorder.length || low > high) return null;
    const place = inorder.indexOf(preorder[first]);
    const left = build(first + 1, low, place - 1);
    return new TreeNode(preorder[first], left, build(first + place + 1, place + 1, high));
  }
  return build(0, 0, inorder.length - 1);
}
