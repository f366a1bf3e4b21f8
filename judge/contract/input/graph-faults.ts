import type { Graph } from './structure';

export type Edge = [from: number, to: number, ...rest: unknown[]];

export interface GraphFault {
  key: 'loop' | 'repeatedEdge' | 'cycle' | 'disconnected';
  /** The edge that breaks the rule, where one does. */
  index?: number;
}

/** Which nodes are joined when directions are ignored. Only nodes that are met take memory. */
export class Components {
  private readonly parents = new Map<number, number>();
  joins = 0;

  rootOf(node: number): number {
    for (let current = node; ;) {
      const parent = this.parents.get(current);
      if (parent === undefined) return current;
      const grandparent = this.parents.get(parent) ?? parent;
      this.parents.set(current, grandparent);
      current = grandparent;
    }
  }

  /** False if they were joined already. */
  join(one: number, other: number): boolean {
    const [first, second] = [this.rootOf(one), this.rootOf(other)];
    if (first === second) return false;
    this.parents.set(first, second);
    this.joins++;
    return true;
  }
}

/** The edges' ends, each after all that lead to it. Those on a cycle, or behind one, are left out. */
export function sortTopologically(edges: Edge[]): number[] {
  const [targets, entering] = [new Map<number, number[]>(), new Map<number, number>()];
  for (const [from, to] of edges) {
    if (!targets.get(from)?.push(to)) targets.set(from, [to]);
    entering.set(to, (entering.get(to) ?? 0) + 1);
  }
  const free = [...targets.keys()].filter((node) => !entering.has(node));
  for (const node of free) {
    for (const target of targets.get(node) ?? []) {
      const left = Number(entering.get(target)) - 1;
      entering.set(target, left);
      if (left === 0) free.push(target);
    }
  }
  return free;
}

function hasDirectedCycle(edges: Edge[]): boolean {
  const sorted = new Set(sortTopologically(edges));
  return edges.some(([from]) => !sorted.has(from));
}

/** The same for an edge and its repeats. A number where one can hold both ends, which is much faster. */
export function keyOfEdge(from: number, to: number, directed: boolean): number | string {
  if (!directed && from > to) return keyOfEdge(to, from, directed);
  return from < 2 ** 26 && to < 2 ** 26 ? from * 2 ** 26 + to : `${from} ${to}`;
}

/** The first rule that the edges break. Their ends are known to be nodes. */
export function findGraphFault(edges: Edge[], nodes: number, graph: Graph): GraphFault | null {
  const { directed, simple, connected, acyclic } = graph;
  const [seen, components] = [new Set<number | string>(), new Components()];
  for (const [index, [from, to]] of edges.entries()) {
    if (from === to && (simple || acyclic)) return { key: 'loop', index };
    if (simple) {
      const key = keyOfEdge(from, to, directed);
      if (seen.has(key)) return { key: 'repeatedEdge', index };
      seen.add(key);
    }
    const closesCycle = (connected || acyclic) && !components.join(from, to);
    if (closesCycle && acyclic && !directed) return { key: 'cycle', index };
  }
  if (acyclic && directed && hasDirectedCycle(edges)) return { key: 'cycle' };
  return connected && components.joins < nodes - 1 ? { key: 'disconnected' } : null;
}
