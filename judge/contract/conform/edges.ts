// Makes rows into a graph that keeps to its flags.
import { Components, type Edge, keyOfEdge, sortTopologically } from '../input/graph-faults';
import type { Graph, SequenceStructure, TupleStructure } from '../input/structure';
import { formatValue, type Value } from '../value';
import { type Draft, type Filler, type Fit, isNewIn, nthFiller, triesFor } from './draft';
import { sorted } from './elements';

/** Turns edges so that all follow one order of the nodes, which is the given edges' own if they have one. */
function orientationBy(edges: Edge[]): (edge: Edge) => Edge {
  const ranks = new Map(sortTopologically(edges).map((node, rank) => [node, rank]));
  const rankOf = (node: number) => ranks.get(node) ?? ranks.size + node;
  return ([from, to, ...rest]) =>
    rankOf(from) > rankOf(to) ? [to, from, ...rest] : [from, to, ...rest];
}

/** Keeps the drafted edges that it can, and adds edges between near nodes until there are `count`. */
export function conformEdges(
  drafts: readonly Draft[],
  count: number,
  { structure, nodes, fit }: { structure: SequenceStructure; nodes: number; fit: Fit },
  filler: Filler,
): Value[] {
  const { from: first, directed, simple, connected, acyclic } = structure.graph as Graph;
  const drafted = Array.from({ length: Math.max(count, drafts.length) }, (_, index) => {
    const edge = fit(drafts[index], filler) as Edge | undefined;
    // The plainest edge is a loop, which nobody has asked for.
    return drafts[index] === undefined && edge?.[0] === edge?.[1] ? undefined : edge;
  }).filter((edge) => edge !== undefined);
  const mayHaveCycle = directed && acyclic && !(structure.item as TupleStructure).order;
  const orient = mayHaveCycle ? orientationBy(drafted) : (edge: Edge) => edge;

  const edges: Value[] = [];
  const [seen, components] = [new Set<number | string>(), new Components()];
  function offer(given: Edge | undefined): void {
    if (!given || edges.length === count) return;
    const edge = orient(given);
    const [from, to] = edge;
    if (from === to && (simple || acyclic)) return;
    const joinsNeeded = connected ? nodes - 1 - components.joins : 0;
    const mustJoin = (acyclic && !directed) || count - edges.length <= joinsNeeded;
    if (mustJoin && components.rootOf(from) === components.rootOf(to)) return;
    if (simple || structure.distinct) {
      const key = simple ? keyOfEdge(from, to, directed) : formatValue(edge as Value[]);
      if (!isNewIn(seen, key)) return;
    }
    if (connected || acyclic) components.join(from, to);
    edges.push(edge as Value[]);
  }

  drafted.forEach(offer);
  for (let index = 0; edges.length < count && index < triesFor(count); index++) {
    const [from, distance] = [index % nodes, 1 + Math.floor(index / nodes)];
    const ends = [first + from, first + ((from + distance) % nodes)];
    offer(fit(ends, nthFiller(Math.floor(index / nodes ** 2))) as Edge | undefined);
  }
  return sorted(edges, structure.order);
}
