// Dagre places the nodes, and is told of each joined pair once. Loops and parallel edges are added here.
import {
  type EdgeLabel,
  Graph as Layers,
  type GraphLabel,
  layout,
  type NodeLabel,
} from '@dagrejs/dagre';
import type { Graph } from '@/judge/contract/input/structure';
import type { Value } from '@/judge/contract/value';
import { cellWidthOf, labelOf, NODE_HEIGHT } from '../cells';
import { arrowheadOf, distanceBetween, pathThrough, type Point } from './curves';
import {
  type Bundle,
  type Edge,
  labelWidthOf,
  LANE,
  LOOP_REACH,
  loopsOf,
  placeLabels,
  type Route,
  routesOf,
} from './edge-routes';

const MOST_NODES = 24;
const MOST_EDGES = 40;
const MARGIN = 6;
const ISOLATED_IN_A_ROW = 6;

export interface GraphLayout {
  width: number;
  height: number;
  radius: number;
  isDirected: boolean;
  nodes: (Point & { number: number })[];
  /** The point is its label's. */
  edges: (Edge & Point & { path: string; arrowhead: string })[];
}

export function isLegibleGraph(nodes: number, edges: number): boolean {
  return nodes <= MOST_NODES && edges <= MOST_EDGES;
}

/** Undirected edges lead away from the lowest node, so that a tree hangs from it. */
function bundlesOf(edges: Edge[], nodes: number[], isDirected: boolean): Bundle[] {
  const reached = new Set<number>();
  for (const start of nodes) {
    reached.add(start);
    for (const node of reached) {
      for (const { from, to } of edges) if (from === node || to === node) reached.add(from).add(to);
    }
  }
  const order = [...reached];
  const bundles = new Map<string, Bundle>();
  for (const edge of edges) {
    const ends = [edge.from, edge.to].sort(
      (one, other) => order.indexOf(one) - order.indexOf(other),
    );
    const [from, to] = isDirected ? [edge.from, edge.to] : ends;
    const bundle = bundles.get(ends.join()) ?? { from, to, edges: [] };
    bundle.edges.push(edge);
    bundles.set(ends.join(), bundle);
  }
  return [...bundles.values()];
}

function inLayers(bundles: Bundle[], radius: number, runsDown: boolean) {
  const layers = new Layers<GraphLabel, NodeLabel, EdgeLabel>();
  const spacing = runsDown ? { nodesep: 14, ranksep: 22 } : { nodesep: 26, ranksep: 38 };
  layers.setGraph({ rankdir: runsDown ? 'TB' : 'LR', edgesep: 34, ...spacing });
  for (const node of new Set(bundles.flatMap(({ from, to }) => [from, to]))) {
    const loops = bundles.find(({ from, to }) => from === node && to === node)?.edges.length ?? 0;
    const reach = radius + (loops && LOOP_REACH + (loops - 1) * LANE);
    layers.setNode(`${node}`, { width: 2 * radius, height: 2 * reach });
  }
  // Dagre puts the edge that it was given last on the left.
  for (const { from, to, edges } of bundles.filter(({ from, to }) => from !== to).reverse()) {
    const width = Math.max(1, ...edges.map(labelWidthOf));
    const height = (edges.length - 1) * LANE + (edges[0].label === '' ? 1 : LANE);
    layers.setEdge(`${from}`, `${to}`, { width, height, labelpos: 'c' });
  }
  if (bundles.length > 0) layout(layers);
  return layers;
}

/** A row whose ends are no nodes, as one may be while it is typed, is left out. */
export function layOutGraph(rows: Value[][], count: number, graph: Graph): GraphLayout {
  const numbers = Array.from({ length: count }, (_, index) => graph.from + index);
  const edges = rows
    .map(([from, to, ...rest]) => ({ from, to, label: rest.map(labelOf).join(', ') }) as Edge)
    .filter(({ from, to }) => numbers.includes(from) && numbers.includes(to));
  const radius = cellWidthOf([numbers], NODE_HEIGHT) / 2;
  const bundles = bundlesOf(edges, numbers, graph.directed);
  const layers = inLayers(bundles, radius, graph.acyclic && !graph.directed);

  const centres = new Map(layers.nodes().map((id) => [Number(id), layers.node(id) as Point]));
  const centreOf = (node: number) => centres.get(node) as Point;
  const lengthOf = ({ from, to }: Bundle) => distanceBetween(centreOf(from), centreOf(to));
  const routes: Route[] = [];
  // Long edges give way to short ones.
  for (const bundle of bundles.toSorted((one, other) => lengthOf(one) - lengthOf(other))) {
    const { from, to } = bundle;
    if (from === to) {
      routes.push(...loopsOf(bundle.edges, centreOf(from), radius));
      continue;
    }
    const detour = (layers.edge(`${from}`, `${to}`).points as Point[]).slice(1, -1);
    routes.push(...routesOf(bundle, detour, { centres, radius, routes }));
  }
  routes.sort((one, other) => edges.indexOf(one.edge) - edges.indexOf(other.edge));
  const labels = placeLabels(routes);
  const pitch = 2 * radius + 14;
  const joined = [...centres.values(), ...routes.flatMap(({ points }) => points)];
  const below = Math.max(-pitch, ...joined.map(({ y }) => y)) + pitch;
  for (const [index, node] of numbers.filter((each) => !centres.has(each)).entries()) {
    const [row, column] = [Math.floor(index / ISOLATED_IN_A_ROW), index % ISOLATED_IN_A_ROW];
    centres.set(node, { x: radius + column * pitch, y: below + row * pitch });
  }

  const around = ({ x, y }: Point, across: number, down: number) =>
    [-1, 1].map((side) => ({ x: x + side * (across + MARGIN), y: y + side * (down + MARGIN) }));
  const corners = [
    ...[...centres.values()].flatMap((centre) => around(centre, radius, radius)),
    ...routes.flatMap(({ points }) => points.flatMap((point) => around(point, 0, 0))),
    ...labels.flatMap((label, index) => around(label, labelWidthOf(routes[index].edge) / 2, 2)),
  ];
  const [across, down] = [corners.map(({ x }) => x), corners.map(({ y }) => y)];
  const [left, top] = [Math.min(...across), Math.min(...down)];
  const moved = ({ x, y }: Point) => ({ x: Math.round(x - left), y: Math.round(y - top) });
  return {
    width: Math.ceil(Math.max(...across) - left),
    height: Math.ceil(Math.max(...down) - top),
    radius,
    isDirected: graph.directed,
    nodes: numbers.map((number) => ({ number, ...moved(centreOf(number)) })),
    edges: routes.map(({ edge, points: given }, index) => {
      const points = given.map(({ x, y }) => ({ x: x - left, y: y - top }));
      const arrowhead = graph.directed ? arrowheadOf(points) : '';
      return { ...edge, ...moved(labels[index]), path: pathThrough(points), arrowhead };
    }),
  };
}
