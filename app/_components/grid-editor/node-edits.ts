// Changes to the nodes of a tree or a graph.
import {
  type LevelOrder,
  levelOrderOf,
  nodesOf,
  type TreeNode,
} from '@/judge/contract/binary-tree';
import { conform } from '@/judge/contract/conform/conform';
import type { Draft } from '@/judge/contract/conform/draft';
import { sizeIn } from '@/judge/contract/input/parts';
import type {
  Graph,
  SequenceStructure,
  TreeStructure,
  TupleStructure,
} from '@/judge/contract/input/structure';
import type { Value } from '@/judge/contract/value';
import { countNodes, type Input } from '../pictures/drawing/draw-input';
import { nearestTo, sizesFor, unusedNear } from './edits';

/** Replaces the subtree at a route, which has 0 for left and 1 for right. */
function withSubtree(
  order: LevelOrder,
  route: string,
  replace: (node: TreeNode | null, parent: TreeNode | null) => TreeNode | null,
): LevelOrder {
  function visit(node: TreeNode | null, parent: TreeNode | null, depth: number): TreeNode | null {
    if (depth === route.length) return replace(node, parent);
    const side = route[depth] === '0' ? 'left' : 'right';
    return node && { ...node, [side]: visit(node[side], node, depth + 1) };
  }
  return levelOrderOf(visit(nodesOf(order).at(0) ?? null, null, 0));
}

/** The value is as it was typed, and so may be no number. */
export function withNodeValue(order: LevelOrder, route: string, value: Value): LevelOrder {
  return withSubtree(order, route, (node) => node && { ...node, value: value as number });
}

export function withoutSubtree(order: LevelOrder, route: string): LevelOrder {
  return withSubtree(order, route, () => null);
}

export function withLeaf(order: LevelOrder, route: string, structure: TreeStructure): LevelOrder {
  const { item, isSearchTree } = structure;
  return withSubtree(order, route, (_, parent) => {
    const above = parent && Number.isSafeInteger(parent.value) ? parent.value : 0;
    // In a search tree, conforming makes room if its parent's neighbour is taken.
    const beside = above + (route.endsWith('0') ? -1 : 1);
    const value = isSearchTree ? beside : (unusedNear(above, order, item) ?? above);
    return { value, left: null, right: null };
  });
}

function graphAt({ tuple, values }: Input, index: number): { graph: Graph; edges: number[][] } {
  const { graph } = tuple.fields[index].structure as SequenceStructure;
  return { graph: graph as Graph, edges: values[index] as number[][] };
}

/** Its other columns are those of the last edge, or else the plainest. */
export function edgeBetween(ends: number[], edges: Value[][], row: TupleStructure): Value[] {
  return [...ends, ...(edges.at(-1) ?? conform([], row) ?? []).slice(2)];
}

/** A new last node, with an edge to it from `node`. */
export function withNeighbour(input: Input, index: number, node: number): Value[] | null {
  const { graph, edges } = graphAt(input, index);
  const count = countNodes(graph, input);
  const edge = [node, graph.from + count, ...(edges.at(-1)?.slice(2) ?? [])];
  const drafts = (input.values as Draft[]).with(index, [...edges, edge]);
  return nearestTo(drafts, input.tuple, sizesFor(graph.nodes, count + 1));
}

/** Its edges go too, as does its entry in each array that has one for every node. Later nodes move up. */
export function withoutNode(input: Input, index: number, node: number): Value[] | null {
  const { values, tuple } = input;
  const { graph, edges } = graphAt(input, index);
  const { equals } = graph.nodes;
  const drafts = values.map((value, at): Draft => {
    if (at === index) {
      return edges
        .filter(([from, to]) => from !== node && to !== node)
        .map((edge) => edge.map((end, column) => (column < 2 && end > node ? end - 1 : end)));
    }
    const { structure } = tuple.fields[at];
    const own = structure.kind === 'array' && !structure.graph && sizeIn(structure)?.equals;
    const hasOneEach = own && own.name === equals?.name && own.offset === equals.offset;
    return hasOneEach ? (value as Value[]).toSpliced(node - graph.from, 1) : value;
  });
  return nearestTo(drafts, tuple, sizesFor(graph.nodes, countNodes(graph, input) - 1));
}
