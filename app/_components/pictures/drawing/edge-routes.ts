// The ways that a graph's edges take between nodes that have their places.
import { distanceBetween, distanceToSegment, type Point, step } from './curves';

/** Between parallel edges, and between the loops of one node. */
export const LANE = 17;
export const LOOP_REACH = 22;
const CLEARANCE = 7;
/** How far the middle of an edge may be from the straight line, in the order of trying. */
const BOWS = [0, 16, 32, 48, 64, 80];
const DIGIT_WIDTH = 7.5;

export interface Edge {
  from: number;
  to: number;
  /** Its other columns, such as a weight. */
  label: string;
}

/** The edges between two nodes, whichever way they go. `from` is laid out before `to`. */
export interface Bundle {
  from: number;
  to: number;
  edges: Edge[];
}

export interface Route {
  edge: Edge;
  points: Point[];
  /** For its label, the best first. */
  spots: Point[];
}

export interface Surroundings {
  centres: Map<number, Point>;
  radius: number;
  /** Those that are settled. */
  routes: Route[];
}

export function labelWidthOf({ label }: Edge): number {
  return label.length * DIGIT_WIDTH;
}

export function loopsOf(edges: Edge[], { x, y }: Point, radius: number): Route[] {
  return edges.map((edge, lane) => {
    const [reach, half] = [radius + LOOP_REACH + lane * LANE, 12 + lane * 7];
    const at = (across: number, up: number) => ({ x: x + across, y: y - up });
    const side = (sign: number) => [
      at(sign * radius * 0.45, radius * 0.89),
      at(sign * half, radius + (reach - radius) * 0.62),
    ];
    const top = at(0, reach);
    return { edge, points: [...side(-1), top, ...side(1).reverse()], spots: [top] };
  });
}

/** As straight as nodes and other edges allow. Where no arc gets past the nodes, it takes the detour. */
export function routesOf(
  bundle: Bundle,
  detour: Point[],
  { centres, radius, routes }: Surroundings,
): Route[] {
  const [start, end] = [bundle.from, bundle.to].map((node) => centres.get(node) as Point);
  const others = [...centres.values()].filter((centre) => centre !== start && centre !== end);
  const length = distanceBetween(start, end);
  const lanes = bundle.edges.map((_, lane) => (lane - (bundle.edges.length - 1) / 2) * LANE);
  const onArc = (bow: number, share: number) =>
    step(start, end, share * length, 4 * bow * share * (1 - share));
  const through = (bends: Point[]) => [
    step(start, bends[0], radius),
    ...bends,
    step(end, bends[bends.length - 1], radius),
  ];
  const arcOf = (bow: number) =>
    through((length > 8 * radius ? [0.25, 0.5, 0.75] : [0.5]).map((share) => onArc(bow, share)));

  const passesNodes = (points: Point[]) =>
    points
      .slice(1)
      .every((to, index) =>
        others.every((centre) => distanceToSegment(centre, points[index], to) > radius + CLEARANCE),
      );
  // An arrowhead on the end of another edge would seem to be that edge's.
  const tipsOf = (points: Point[]) => [points[0], points[points.length - 1]];
  const taken = routes.flatMap(({ points }) => tipsOf(points));
  const hasOwnTips = (points: Point[]) =>
    tipsOf(points).every((tip) => taken.every((other) => distanceBetween(tip, other) > radius / 4));
  const holdsFor = (test: (points: Point[]) => boolean) => (bow: number) =>
    lanes.every((lane) => test(arcOf(bow + lane)));

  // There is room on the side of the detour.
  const [left, right] = [-1, 1].map((bow) =>
    distanceBetween(detour[detour.length >> 1], onArc(bow, 0.5)),
  );
  const bows = BOWS.map((each) => (left < right ? -each : each)).filter(holdsFor(passesNodes));
  const bow = bows.slice(0, 3).find(holdsFor(hasOwnTips)) ?? bows.at(0);

  return bundle.edges.map((edge, index) => {
    const lane = lanes[index];
    const shift = step({ x: 0, y: 0 }, { x: end.x - start.x, y: end.y - start.y }, 0, lane);
    const bends = detour.map(({ x, y }) => ({ x: x + shift.x, y: y + shift.y }));
    const points = bow === undefined ? through(bends) : arcOf(bow + lane);
    return {
      edge,
      points: edge.from === bundle.from ? points : points.toReversed(),
      spots:
        bow === undefined
          ? [bends[bends.length >> 1], ...bends]
          : [0.5, 0.36, 0.64].map((share) => onArc(bow + lane, share)),
    };
  });
}

/** Edges that cross in their middles would have their labels on top of each other. */
export function placeLabels(routes: Route[]): Point[] {
  const placed: Point[] = [];
  for (const { edge, spots } of routes) {
    const isFree = (spot: Point) =>
      placed.every(({ x, y }, index) => {
        const reach = (labelWidthOf(edge) + labelWidthOf(routes[index].edge)) / 2 + 4;
        return Math.abs(x - spot.x) > reach || Math.abs(y - spot.y) > LANE - 3;
      });
    placed.push(spots.find(isFree) ?? spots[0]);
  }
  return placed;
}
