import type { Draft } from '../../contract/conform/draft';
import type { Graph } from '../../contract/input/structure';
import { listOf } from '../lists';
import type { Random } from '../random';
import type { Drawing } from './drawing';

/** Between nodes that are counted from 0. */
type Pair = [number, number];

interface Request {
  nodes: number;
  edges: number;
  graph: Graph;
  random: Random;
}

type Form = (request: Request) => Pair[];

function anyPair({ nodes, random }: Request): Pair {
  return [random.below(nodes), random.below(nodes)];
}

const path: Form = ({ nodes }) => listOf(nodes - 1, (node) => [node, node + 1]);

/** Deep if each node hangs from one of the last few, and bushy if from any. */
const tree: Form = ({ nodes, random }) => {
  const reach = random.pick([2, 3, nodes]);
  return listOf(nodes - 1, (node) => [node - random.below(Math.min(reach, node + 1)), node + 1]);
};

const scattered: Form = (request) => {
  const { nodes, edges, graph, random } = request;
  const spans = graph.connected || (edges >= nodes - 1 && random.chance(0.5));
  const spanning = spans ? tree(request) : [];
  return [...spanning, ...listOf(edges - spanning.length, () => anyPair(request))];
};

/** But for `random`, a form has its own number of edges. */
export const GRAPH_FORMS = {
  path,
  random: scattered,
  star: ({ nodes }) => listOf(nodes - 1, (node) => [0, node + 1]),
  tree,
  cycle: ({ nodes }) => listOf(nodes, (node) => [node, (node + 1) % nodes]),
  /** On as many of the nodes as a fair number of edges can join. */
  complete({ nodes, edges, graph, random }) {
    const joined = Math.min(nodes, Math.ceil(Math.sqrt(2 * Math.max(edges, 4 * nodes))));
    const pairs = listOf(joined, (to) => listOf(to, (from): Pair => [from, to])).flat();
    const isTwoWay = graph.directed && random.chance(0.5);
    return isTwoWay
      ? pairs.flatMap(([from, to]): Pair[] => [
          [from, to],
          [to, from],
        ])
      : pairs;
  },
  /** Two parts, one of which may be a single node. */
  disconnected(request) {
    const { nodes, edges, random } = request;
    const first = random.pick([1, nodes >> 1, random.below(nodes)]);
    const partOf = (size: number) =>
      size > 0
        ? scattered({ ...request, nodes: size, edges: Math.ceil((edges * size) / nodes) })
        : [];
    const second = partOf(nodes - first).map(([from, to]): Pair => [from + first, to + first]);
    return [...partOf(first), ...second];
  },
} satisfies Record<string, Form>;

/** Code must not count on the edges' direction, their order or the nodes' numbers. */
function disguised(pairs: Pair[], { nodes, graph, random }: Request): Pair[] {
  const upwards = ([from, to]: Pair): Pair => (from < to ? [from, to] : [to, from]);
  const anyWay = ([from, to]: Pair): Pair => (random.chance(0.5) ? [from, to] : [to, from]);
  const asDrawn = (pair: Pair) => pair;
  const turns = graph.directed ? [asDrawn, asDrawn, asDrawn, upwards, anyWay] : [asDrawn, anyWay];
  const turn = graph.directed && graph.acyclic ? upwards : random.pick(turns);
  const ordered = listOf(nodes, (node) => graph.from + node);
  const names = random.pick([
    () => ordered,
    () => ordered.reverse(),
    () => random.shuffled(ordered),
  ])();
  const edges = pairs.map(turn).map(([from, to]): Pair => [names[from], names[to]]);
  return random.chance(0.5) ? random.shuffled(edges) : edges;
}

/** The ends of a graph's edges. `isExact` means that their number is not the form's to choose. */
export function drawEdges(
  wanted: Omit<Request, 'random'> & { isExact: boolean },
  drawing: Drawing,
): Draft[][] {
  const { nodes, edges, isExact } = wanted;
  const { random, style } = drawing;
  if (nodes <= 0) return [];
  const request = { ...wanted, random };
  const pairs = drawing.formAmong<Form>(GRAPH_FORMS)(request);
  if (style.isFree && pairs.length > 0 && random.chance(0.3)) {
    const [from, to] = random.pick(pairs);
    pairs.push(random.pick<Pair>([[from, to], [to, from], [to, to], anyPair(request)]));
  }
  const counted = isExact ? listOf(edges, (index) => pairs[index] ?? anyPair(request)) : pairs;
  return disguised(counted, request);
}
