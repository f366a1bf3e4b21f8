import { hierarchy, tree } from 'd3-hierarchy';
import { type LevelOrder, nodesOf, type TreeNode } from '@/judge/contract/binary-tree';
import { cellWidthOf, labelOf, NODE_HEIGHT } from '../cells';

export const MOST_TREE_NODES = 64;
const LEVEL_HEIGHT = 46;
const GAP = 10;
const MARGIN = 6;

export interface PlacedNode {
  /** The way from the root, with 0 for left and 1 for right. */
  route: string;
  /** Null for a free place. */
  label: string | null;
  x: number;
  y: number;
}

export interface TreeLayout {
  width: number;
  height: number;
  nodeWidth: number;
  /** Each comes before its children, and the left before the right. */
  nodes: PlacedNode[];
}

interface Place {
  route: string;
  node: TreeNode | null | undefined;
}

/** `showsFree` picks the places without a node that are laid out too. */
export function layOutTree(order: LevelOrder, showsFree: (route: string) => boolean): TreeLayout {
  const isShown = ({ node, route }: Place) => Boolean(node) || showsFree(route);
  const root = hierarchy<Place>({ route: '', node: nodesOf(order).at(0) }, ({ route, node }) => {
    if (!node) return null;
    // An only child keeps an unseen sibling, so that it leans to its side.
    const children = [node.left, node.right].map((child, side) => ({
      route: `${route}${side}`,
      node: child,
    }));
    return children.some(isShown) ? children : null;
  });
  const nodeWidth = cellWidthOf([order], NODE_HEIGHT);
  const placed = tree<Place>()
    .nodeSize([nodeWidth + GAP, LEVEL_HEIGHT])
    .separation(() => 1)(root)
    .descendants()
    .filter(({ data }) => isShown(data));
  const across = placed.map(({ x }) => x);
  const left = Math.min(0, ...across) - nodeWidth / 2 - MARGIN;
  const top = -NODE_HEIGHT / 2 - MARGIN;
  const nodes = placed.map(({ data: { route, node }, x, y }) => ({
    route,
    label: node ? labelOf(node.value) : null,
    x: x - left,
    y: y - top,
  }));
  return {
    width: Math.max(0, ...across) - left + nodeWidth / 2 + MARGIN,
    height: root.height * LEVEL_HEIGHT - 2 * top,
    nodeWidth,
    nodes: nodes.sort((one, other) => (one.route < other.route ? -1 : 1)),
  };
}
