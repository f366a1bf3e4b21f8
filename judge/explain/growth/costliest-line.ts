// Names the line on which a program spends its time or takes its memory, from a run under its recorder.
import type { Program } from '../../contract/job';
import { encode, type SearchContext } from '../../counterexample/context';
import { asRecorded, watchRun } from '../watched-run';
import type { Point, Series } from './series';

/** Of the greatest cost. A recorder slows every step, so only a smaller input may run to its end. */
const SHARES = [1 / 4, 1 / 40, 1 / 400];
const WATCHED_MS = 700;
/** A loop's head and its body share its cost. */
const NEARBY_LINES = 3;
/** A line dominates by itself, or with those near it. */
const DOMINANT = { alone: 0.6, leading: 0.2, withNearby: 0.75 };
/** Of the plain run's cost, the lines must account for this much. The harness may have taken the rest. */
const LEAST_COVERED = 0.5;
/** With fewer, the cost is inside calls, and on a smaller input the recorder's own would outweigh it. */
const STEPS_FOR_EACH_CELL = 40;

function totalOf(costs: Iterable<number>): number {
  return [...costs].reduce((sum, cost) => sum + cost, 0);
}

export function dominantLine(byLine: Map<number, number>): number | null {
  const total = totalOf(byLine.values());
  const [line, most] = [...byLine].reduce(
    (one, other) => (other[1] > one[1] ? other : one),
    [0, 0],
  );
  const nearby = [...byLine].filter(([other]) => Math.abs(other - line) <= NEARBY_LINES);
  const leads =
    most >= total * DOMINANT.leading &&
    totalOf(nearby.map(([, cost]) => cost)) >= total * DOMINANT.withNearby;
  return line > 0 && (leads || most >= total * DOMINANT.alone) ? line : null;
}

function pointsToWatch(series: Series): Point[] {
  const [, ...points] = series.points;
  const within = (share: number) =>
    points.findLast((point) => series.costAt(point) <= series.greatestCost * share) ?? points[0];
  return points.length > 0 ? [...new Set(SHARES.map(within))] : [];
}

/** Null if the language has no recorder, or no line dominates. */
export async function costliestLine(
  program: Program,
  series: Series,
  { rules, resources }: SearchContext,
): Promise<number | null> {
  if (!resources.languageOf(program)?.isRecorded) return null;
  const { gauge } = series.meter;
  const [{ content }] = program.files;
  const lineCount = (await resources.data.text(content)).split(/\r\n?|\n/).length;
  return resources.withProgram(asRecorded(program), rules, async (built) => {
    if ('verdict' in built) return null;
    let ofLarger: number | null | undefined;
    for (const point of pointsToWatch(series)) {
      const { candidate } = point;
      const watch = { kind: gauge };
      const { outcome, spending } = await watchRun(
        built,
        encode(candidate, rules),
        watch,
        WATCHED_MS,
      );
      if (outcome.crash) return null;
      const named = dominantLine(spending.byLine);
      // A program can print what it likes in a recorder's name.
      const line = named !== null && named <= lineCount ? named : null;
      const spent = totalOf(spending.byLine.values()) / (gauge === 'time' ? 1000 : 1);
      const isCovered = spent >= Math.max(series.costAt(point), series.floor) * LEAST_COVERED;
      // The start of a run says nothing of its time, but memory that it has taken is a part of the peak.
      if (outcome.execution.exceeded && !(gauge === 'memory' && isCovered)) {
        ofLarger ??= line;
        continue;
      }
      const isAsOnLarger =
        ofLarger === undefined ||
        spending.steps >= candidate.cells * STEPS_FOR_EACH_CELL ||
        Math.abs((ofLarger ?? Infinity) - (line ?? 0)) <= NEARBY_LINES;
      return isCovered && isAsOnLarger ? line : null;
    }
    return null;
  });
}
