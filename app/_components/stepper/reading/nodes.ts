// Linked lists and binary trees, which may be in any state: joined, in a circle or half reversed.
import { levelOrderOf, type TreeNode } from '@/judge/contract/binary-tree';
import type { Cell, RecordedObject } from '@/judge/contract/recording/recording';
import type { Timeline } from '@/judge/contract/recording/timeline';
import type { NodeKind } from '@/judge/contract/value-type';
import { layOutTree, MOST_TREE_NODES, type TreeLayout } from '../../pictures/drawing/tree-layout';
import { briefTextOf } from './places';

const LINKS: Record<NodeKind, string[]> = { list: ['next'], tree: ['left', 'right'] };
const MOST_NODES = 2 * MOST_TREE_NODES;
const NOTHING = /^(?:None|null|nullptr|NULL|undefined)$/;

export interface ShownNode {
  id: number;
  label: string;
  /** The variables that point to it. */
  pointers: string[];
  isChanged: boolean;
  isDimmed?: boolean;
  isNamed?: boolean;
}

/** Nodes that follow each other. It ends in a plain value such as `null`, or in the id of a node that is shown already. */
export interface Chain {
  nodes: ShownNode[];
  end: Cell;
  /** The id that each node leads to, if the nodes keep their places while their links change. */
  links?: (number | null)[];
}

export interface ShownTree {
  /** The label of each of its nodes is an index into `nodes`. */
  layout: TreeLayout;
  /** A node that a second link leads to is repeated there, without its children. */
  nodes: (ShownNode & { isRepeated: boolean })[];
}

export function nodeKindOf(object: RecordedObject | undefined): NodeKind | null {
  if (object?.kind !== 'record') return null;
  const has = (kind: NodeKind) =>
    LINKS[kind].every((link) => {
      const cell = fieldOf(object, link);
      // A pair of bounds may be called `left` and `right`, too.
      return typeof cell === 'number' || (cell !== undefined && !/^(?!0x)[-\d"']/.test(cell));
    });
  return has('tree') ? 'tree' : has('list') ? 'list' : null;
}

function fieldOf({ keys, items }: RecordedObject, name: string): Cell | undefined {
  return keys?.includes(name) ? items[keys.indexOf(name)] : undefined;
}

/** Its plain fields, such as a key and a value. */
export function labelOfNode(node: RecordedObject): string {
  const links = LINKS[nodeKindOf(node) ?? 'list'];
  const values = node.items.filter(
    (item, index) =>
      typeof item === 'string' && !NOTHING.test(item) && !links.includes(`${node.keys?.[index]}`),
  );
  return values.join(':') || '·';
}

/** For a sentence. A node is `ListNode(3)`, without all that follows it. */
export function quoteOf(timeline: Timeline, step: number, cell: Cell): string {
  const object = typeof cell === 'number' ? timeline.objectAt(step, cell) : undefined;
  return object && nodeKindOf(object)
    ? `${object.type}(${labelOfNode(object)})`
    : briefTextOf(timeline, step, cell);
}

/** The nodes of one kind that some variables lead to, at one step. */
export class NodeGraph {
  private readonly nodes = new Map<number, RecordedObject>();

  /** It has all that `seeds` lead to. `others` add what lies above or before those, from outer calls. */
  constructor(
    private readonly timeline: Timeline,
    private readonly step: number,
    private readonly kind: NodeKind,
    private readonly pointers: [name: string, id: number][],
    seeds: Cell[],
    others: Cell[],
  ) {
    this.gather(seeds);
    const own = new Set(this.nodes.keys());
    for (const cell of others) {
      const before = new Set(this.nodes.keys());
      const reached = this.gather([cell]);
      if (this.nodes.size <= MOST_TREE_NODES && [...reached].some((id) => own.has(id))) continue;
      for (const id of reached) if (!before.has(id)) this.nodes.delete(id);
    }
  }

  get isLegible(): boolean {
    return this.nodes.size <= MOST_TREE_NODES;
  }

  chains(): Chain[] {
    const shown = new Set<number>();
    return this.starts().flatMap((start) => {
      const nodes: ShownNode[] = [];
      let end: Cell = start;
      for (; typeof end === 'number' && this.nodes.has(end) && !shown.has(end);) {
        shown.add(end);
        nodes.push(this.show(end));
        [end] = this.linksOf(end) as [Cell];
      }
      const isOther = typeof end === 'number' && !this.nodes.has(end);
      if (isOther) end = briefTextOf(this.timeline, this.step, end);
      return nodes.length > 0 ? { nodes, end } : [];
    });
  }

  trees(): ShownTree[] {
    const shown = new Set<number>();
    return this.starts().flatMap((start) => {
      if (shown.has(start)) return [];
      const nodes: ShownTree['nodes'] = [];
      const queue: [number, TreeNode][] = [];
      const place = (id: Cell): TreeNode | null => {
        if (typeof id !== 'number' || !this.nodes.has(id)) return null;
        const [node, isRepeated] = [
          { value: nodes.length, left: null, right: null },
          shown.has(id),
        ];
        const repeat = { pointers: [], isChanged: false };
        nodes.push({ ...this.show(id), ...(isRepeated && repeat), isRepeated });
        if (!isRepeated) queue.push([id, node]);
        shown.add(id);
        return node;
      };
      const root = place(start);
      for (const [id, node] of queue) [node.left, node.right] = this.linksOf(id).map(place);
      return { nodes, layout: layOutTree(levelOrderOf(root), () => false) };
    });
  }

  /** Gives the nodes that these cells lead to. */
  private gather(cells: Cell[]): Set<number> {
    const [queue, reached] = [[...cells], new Set<number>()];
    for (const id of queue) {
      if (typeof id !== 'number' || reached.has(id) || reached.size > MOST_NODES) continue;
      const node = this.timeline.objectAt(this.step, id);
      if (!node || nodeKindOf(node) !== this.kind) continue;
      reached.add(id);
      this.nodes.set(id, node);
      queue.push(...this.linksOf(id));
    }
    return reached;
  }

  private linksOf(id: number): Cell[] {
    const node = this.nodes.get(id);
    return LINKS[this.kind].map((link) => (node && fieldOf(node, link)) ?? '');
  }

  /** Those that nothing links to, and then all, for the sake of circles. The oldest first, so that pictures hold still. */
  private starts(): number[] {
    const ids = [...this.nodes.keys()].sort((one, other) => one - other);
    const linked = new Set(ids.flatMap((id) => this.linksOf(id)));
    return [...ids.filter((id) => !linked.has(id)), ...ids];
  }

  private show(id: number): ShownNode {
    const { timeline, step } = this;
    const node = this.nodes.get(id);
    const before = timeline.objectAt(step - 1, id);
    return {
      id,
      label: node ? labelOfNode(node) : '',
      pointers: this.pointers.flatMap(([name, each]) => (each === id ? name : [])),
      isChanged: before !== undefined && before !== node,
    };
  }
}
