// Plane geometry for the edges of a graph.
export interface Point {
  x: number;
  y: number;
}

const ARROW_LENGTH = 8;
const ARROW_HALF_WIDTH = 3.5;

export function distanceBetween(one: Point, other: Point): number {
  return Math.hypot(other.x - one.x, other.y - one.y);
}

/** Goes from a point towards another, and then to the right of that way. */
export function step(from: Point, towards: Point, ahead: number, aside = 0): Point {
  const length = distanceBetween(from, towards) || 1;
  const [dx, dy] = [(towards.x - from.x) / length, (towards.y - from.y) / length];
  return { x: from.x + dx * ahead - dy * aside, y: from.y + dy * ahead + dx * aside };
}

export function distanceToSegment(point: Point, start: Point, end: Point): number {
  const length = distanceBetween(start, end);
  const along = (point.x - start.x) * (end.x - start.x) + (point.y - start.y) * (end.y - start.y);
  return distanceBetween(point, step(start, end, Math.max(0, Math.min(length, along / length))));
}

function format({ x, y }: Point): string {
  return `${x.toFixed(1)} ${y.toFixed(1)}`;
}

/** An SVG path through all the points, as a Catmull-Rom spline. */
export function pathThrough(points: Point[]): string {
  const handle = (index: number, direction: 1 | -1): string => {
    const { x, y } = points[index];
    const [before, after] = [-1, 1].map((side) => points[index + side] ?? points[index]);
    const share = direction / 6;
    return format({ x: x + (after.x - before.x) * share, y: y + (after.y - before.y) * share });
  };
  const curves = points
    .slice(1)
    .map((point, index) => `C${handle(index, 1)} ${handle(index + 1, -1)} ${format(point)}`);
  return `M${format(points[0])}${curves.join('')}`;
}

/** An SVG path for the head of an arrow that goes through the points. */
export function arrowheadOf(points: Point[]): string {
  const [before, tip] = points.slice(-2);
  const corners = [1, -1].map((side) => step(tip, before, ARROW_LENGTH, side * ARROW_HALF_WIDTH));
  return `M${[tip, ...corners].map(format).join('L')}z`;
}
