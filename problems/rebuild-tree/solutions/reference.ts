/** Takes the roots from `preorder` in turn, and splits a range of `inorder` at each. */
export function buildTree(preorder: number[], inorder: number[]): TreeNode | null {
  const places = new Map(inorder.map((value, index) => [value, index]));
  let used = 0;

  /** The subtree of `inorder` from `start` up to, but not including, `end`. */
  function build(start: number, end: number): TreeNode | null {
    if (start === end) return null;
    const value = preorder[used++];
    const place = places.get(value);
    if (place === undefined || place < start || place >= end)
      throw new Error('The two orders must come from one tree');
    const left = build(start, place);
    const right = build(place + 1, end);
    return new TreeNode(value, left, right);
  }

  return build(0, inorder.length);
}
