// Completes the series of the learner's code, and measures the reference beside it.
import type { Curve, Order } from '../../contract/growth';
import { MAX_CELLS } from '../../counterexample/space';
import { capOfStart } from './costliest-family';
import type { Meter } from './meter';
import { type Point, Series } from './series';
import { extend, fillGaps } from './sizes';

const MOST_REPEATS = 4;
/** Of the cost at which any run is stopped. */
const HIGHEST_AIM = 0.65;
const BEYOND_LINEAR = 2.5;
const REFERENCE_CELLS = 400_000;
/** Of the code's aim. The reference's order is the lesser question. */
const REFERENCE_SHARE = 0.6;
/** Of the greatest cost. Lower points are noise, and are shown only where there are few others. */
const SHOWN = { share: 1 / 300, leastPoints: 4 };
/** No program does n√n steps in less, and reads its input too. */
const LEAST_STEP_MS = 1e-6;
const LEAST_SIZE_TO_TELL = 5000;

/** Tells when so many milliseconds have gone. */
export type Timer = (ms: number) => () => boolean;

/** Runs every point again, and then for as long as the order is open and there is time. */
async function settle(series: Series, isLate: () => boolean): Promise<void> {
  // Memory does not depend on what else the machine does.
  if (series.meter.gauge === 'memory') return;
  for (let repeats = 0; repeats < MOST_REPEATS; repeats++) {
    if (repeats > 0 && (isLate() || series.fit()?.order)) return;
    await series.repeat();
  }
}

/** Returns whether the family had no larger input. The series must have its start. */
export async function completeCode(series: Series, timer: Timer): Promise<boolean> {
  const [isLate, isLateToRepeat] = [timer(6000), timer(5000)];
  const { aim, caps } = series.meter.scale;
  async function reach(cost: number): Promise<boolean> {
    const reachable = Math.min(cost, caps[1] * HIGHEST_AIM);
    const hasNoLarger = await extend(series, { aim: reachable, cells: MAX_CELLS, isLate });
    await fillGaps(series, isLate);
    return hasNoLarger;
  }
  let isExhausted = await reach(Math.max(aim, series.floor * 12));
  // A higher order looks linear for as long as reading or allocating outweighs it.
  if (series.fit()?.order === 'linear') isExhausted = await reach(aim * BEYOND_LINEAR);
  await settle(series, isLateToRepeat);
  return isExhausted;
}

export function shownPoints(series: Series): Point[] {
  const { points, greatestCost } = series;
  const first = points.findLastIndex((point) => series.costAt(point) < greatestCost * SHOWN.share);
  return points.slice(Math.max(0, Math.min(first + 1, points.length - SHOWN.leastPoints)));
}

/** Whether twice the size is twice the cells. */
export function isSizeOfInput({ points }: Series): boolean {
  const last = points[points.length - 1];
  const before = points.findLast(({ size }) => size > 0 && size * 2 <= last.size);
  if (!before) return false;
  const rise = last.candidate.cells / Math.max(1, before.candidate.cells);
  return Math.abs(Math.log(rise) / Math.log(last.size / before.size) - 1) < 0.2;
}

/** A run takes in its whole input, so it is at least linear, and one that is quick enough can be no more. */
function orderOfQuickRun(series: Series): Order | null {
  const { size } = series.points[series.points.length - 1];
  const isQuick = size >= LEAST_SIZE_TO_TELL && series.greatestCost < size ** 1.5 * LEAST_STEP_MS;
  return series.meter.gauge === 'time' && isQuick && isSizeOfInput(series) ? 'linear' : null;
}

/** At each size of the code's that is shown, and on from there, since it is seldom measurable so soon. */
export async function referenceCurve(meter: Meter, code: Series, timer: Timer): Promise<Curve> {
  const series = new Series(meter, code.inputs);
  if ((await series.measureStart(capOfStart(meter))) !== 'done')
    return { points: [], trend: null, order: null };
  const shared = shownPoints(code);
  for (const { asked } of shared) await series.measure(asked, meter.scale.caps[1]);
  const isLate = timer(2500);
  await extend(series, { aim: meter.scale.aim * REFERENCE_SHARE, cells: REFERENCE_CELLS, isLate });
  await fillGaps(series, isLate);
  await settle(series, () => isLate() || orderOfQuickRun(series) !== null);
  const fit = series.fit();
  return {
    points: series.points
      .filter(({ size }) => size >= shared[0].size)
      .map((point) => series.plotted(point)),
    trend: fit?.trend ?? null,
    order: fit ? fit.order : orderOfQuickRun(series),
  };
}
