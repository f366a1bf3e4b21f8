// Names the line on which a program spends its time or takes its memory, from a run under its recorder.
import type { Program } from '../../contract/job';
import type { Rules } from '../../contract/spec';
import { encode, type SearchContext } from '../../counterexample/context';
import type { BuiltProgram } from '../../execution/built-program';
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
/** Of an input that costs no more than this, even a run that was stopped has seen a good part. */
const BRIEF_MS = 20;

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

/** One run under the recorder. */
export interface Sighting {
  line: number | null;
  /** The run ended, so a smaller input would show no more. */
  hasEnded: boolean;
  /** It saw enough of what the plain run costs. */
  isEnough: boolean;
}

/**
 * From larger inputs to smaller. A run that is stopped has seen only its start, and on a small input a
 * cost that comes once, such as the first print's, can outweigh the rest. So two such must agree.
 */
export async function agreedLine(
  sightings: AsyncIterable<Sighting> | Iterable<Sighting>,
): Promise<number | null> {
  let earlier: Sighting | undefined;
  for await (const sighting of sightings) {
    const { line, hasEnded, isEnough } = sighting;
    const distance = Math.abs((earlier?.line ?? Infinity) - (line ?? 0));
    if (isEnough && (earlier ? distance <= NEARBY_LINES : hasEnded)) return line;
    if (hasEnded) return null;
    earlier = sighting;
  }
  return null;
}

async function* sightingsOf(
  built: BuiltProgram,
  series: Series,
  rules: Rules,
): AsyncGenerator<Sighting> {
  const { gauge } = series.meter;
  for (const point of pointsToWatch(series)) {
    const input = encode(point.candidate, rules);
    const { outcome, spending } = await watchRun(built, input, { kind: gauge }, WATCHED_MS);
    if (outcome.crash) return;
    const cost = series.costAt(point);
    const spent = totalOf(spending.byLine.values()) / (gauge === 'time' ? 1000 : 1);
    const isCovered = spent >= Math.max(cost, series.floor) * LEAST_COVERED;
    // Memory that a run has taken is a part of its peak, whatever comes after.
    const hasEnded = !outcome.execution.exceeded || (gauge === 'memory' && isCovered);
    const isEnough = hasEnded ? isCovered : gauge === 'time' && cost <= BRIEF_MS;
    yield { line: dominantLine(spending.byLine), hasEnded, isEnough };
  }
}

/** Null if the language has no recorder, or no line dominates. */
export async function costliestLine(
  program: Program,
  series: Series,
  { rules, resources }: SearchContext,
): Promise<number | null> {
  if (!resources.languageOf(program)?.isRecorded) return null;
  const line = await resources.withProgram(asRecorded(program), rules, async (built) =>
    'verdict' in built ? null : agreedLine(sightingsOf(built, series, rules)),
  );
  // A program can print what it likes in a recorder's name.
  const source = await resources.data.text(program.files[0].content);
  return line !== null && line <= source.split(/\r\n?|\n/).length ? line : null;
}
