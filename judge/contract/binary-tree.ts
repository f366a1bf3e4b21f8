// A tree's text form is its level order, with null for a child that is absent. A tree can be as deep as
// it is large, so nothing here recurses.

export type LevelOrder = (number | null)[];

export interface TreeNode {
  value: number;
  left: TreeNode | null;
  right: TreeNode | null;
}

/** The index of the first value that has no parent to hang from, or -1. */
export function findOrphan(order: readonly unknown[]): number {
  let places = 1;
  for (const [index, value] of order.entries()) {
    if (value === null) places--;
    else if (places++ <= 0) return index;
  }
  return -1;
}

export function withoutTrailingNulls(order: LevelOrder): LevelOrder {
  const length = order.findLastIndex((value) => value !== null) + 1;
  return length === order.length ? order : order.slice(0, length);
}

/** In level order, so the first is the root. Orphans are left out. */
export function nodesOf(order: LevelOrder): TreeNode[] {
  const nodes: TreeNode[] = [];
  for (const [index, value] of order.entries()) {
    if (value === null) continue;
    const node = { value, left: null, right: null };
    if (index > 0) {
      const parent = nodes.at((index - 1) >> 1);
      if (!parent) break;
      parent[index % 2 === 1 ? 'left' : 'right'] = node;
    }
    nodes.push(node);
  }
  return nodes;
}

export function levelOrderOf(root: TreeNode | null | undefined): LevelOrder {
  const queue = [root];
  for (const node of queue) if (node) queue.push(node.left, node.right);
  return withoutTrailingNulls(queue.map((node) => node?.value ?? null));
}

/** From left to right. */
export function inOrder(root: TreeNode | null | undefined): TreeNode[] {
  const [visited, above]: TreeNode[][] = [[], []];
  for (let node = root; ; node = node.right) {
    for (; node; node = node.left) above.push(node);
    node = above.pop();
    if (!node) return visited;
    visited.push(node);
  }
}
