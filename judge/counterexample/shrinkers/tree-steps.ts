import {
  inOrder,
  type LevelOrder,
  levelOrderOf,
  nodesOf,
  type TreeNode,
} from '../../contract/binary-tree';
import { treeOf } from '../trees';
import type { Kept } from './cuts';
import type { Step } from './step';

/** The nodes at these places in level order. They keep their order from left to right, and who is above whom. */
export function keepNodes(tree: LevelOrder, kept: Kept): LevelOrder {
  const nodes = nodesOf(tree);
  const places = new Map(kept.map((place) => [nodes[place], place]));
  const left = inOrder(nodes[0]).filter((node) => places.has(node));
  return treeOf(
    left.map(({ value }) => value),
    left.map((node) => places.get(node) as number),
  );
}

/** A subtree is cut off, or is lifted into its parent's place. */
export function* subtreeSteps(tree: LevelOrder): Generator<Step<LevelOrder>> {
  const nodes = nodesOf(tree);
  for (const child of [nodes[0]?.left, nodes[0]?.right]) if (child) yield () => levelOrderOf(child);
  for (const parent of nodes) {
    for (const side of ['left', 'right'] as const) {
      const child = parent[side];
      if (!child) continue;
      const withInstead = (other: TreeNode | null) => {
        parent[side] = other;
        const order = levelOrderOf(nodes[0]);
        parent[side] = child;
        return order;
      };
      for (const other of new Set([null, child.left, child.right])) yield () => withInstead(other);
    }
  }
}
