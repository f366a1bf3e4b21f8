import { type LevelOrder, levelOrderOf, type TreeNode } from '../contract/binary-tree';

/** The tree with these values from left to right, in which a node is above those that come later in `turns`. */
export function treeOf(values: number[], turns: number[]): LevelOrder {
  const rightEdge: { node: TreeNode; turn: number }[] = [];
  for (const [index, value] of values.entries()) {
    const node: TreeNode = { value, left: null, right: null };
    const turn = turns[index];
    while ((rightEdge.at(-1)?.turn ?? -Infinity) > turn) node.left = rightEdge.pop()?.node ?? null;
    const parent = rightEdge.at(-1);
    if (parent) parent.node.right = node;
    rightEdge.push({ node, turn });
  }
  return levelOrderOf(rightEdge.at(0)?.node);
}
