import { inOrder, levelOrderOf, nodesOf, type TreeNode } from '../binary-tree';
import type { Value } from '../value';
import type { Draft, Filler } from './draft';
import { conformElements, type Elements } from './elements';

const SIDES = ['left', 'right'] as const;
const NOT_DRAFTED = -1;

/** Cuts off the last nodes in level order, or hangs new ones in free places. Returns the root. */
function resize(nodes: TreeNode[], count: number, filler: Filler): TreeNode | undefined {
  const kept = nodes.slice(0, count);
  const surplus = new Set<TreeNode | null>(nodes.slice(count));
  const newNode = (): TreeNode => ({ value: NOT_DRAFTED, left: null, right: null });
  if (kept.length === 0 && count > 0) kept.push(newNode());
  const places: [TreeNode, (typeof SIDES)[number]][] = [];
  function open(node: TreeNode): void {
    for (const side of SIDES) {
      if (surplus.has(node[side])) node[side] = null;
      if (!node[side] && kept.length < count) places.push([node, side]);
    }
  }
  kept.forEach(open);
  for (let next = 0; kept.length < count; next++) {
    const chosen = next + filler.pick(places.length - next);
    const [parent, side] = places[chosen];
    places[chosen] = places[next];
    const child = (parent[side] = newNode());
    kept.push(child);
    open(child);
  }
  return kept.at(0);
}

/** The elements are its values from left to right. Undefined if they run out. */
export function conformTree(
  drafts: readonly Draft[],
  count: number,
  elements: Elements,
  filler: Filler,
): Value[] | undefined {
  // Until the end, a node's value is its place among the drafts.
  const shape = nodesOf(drafts.map((entry, index) => (entry === null ? null : index)));
  const root = resize(shape, count, filler);
  const nodes = inOrder(root);
  const wanted = nodes.map(({ value }) => drafts[value]);
  const values = conformElements(wanted, count, elements, filler);
  if (values.length < count) return undefined;
  for (const [index, node] of nodes.entries()) node.value = values[index] as number;
  return levelOrderOf(root);
}
