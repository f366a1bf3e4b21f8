// Measures how a program's time or memory grows, on the family of inputs that costs it most.
import {
  costOf,
  type Gauge,
  type Growth,
  type GrowthStage,
  type Measurements,
} from '../../contract/growth';
import type { Program } from '../../contract/job';
import type { SearchContext } from '../../counterexample/context';
import { asReference } from '../../execution/tools';
import { capOfStart, type Costliest, costliestOf, costsMore } from './costliest-family';
import { costliestLine } from './costliest-line';
import { completeCode, isSizeOfInput, referenceCurve, shownPoints, type Timer } from './curves';
import type { Inputs } from './family';
import { project } from './fit';
import { type Meter, withMeter } from './meter';
import type { Result } from './series';

const LOOKING_MS = 5000;
/** Of the limit. Inputs that stay below it are not like the test that failed. */
const EXPLAINING_SHARE = 1 / 4;
/** A length with no bound of its own has that of its type. */
const UNBOUNDED = 2 ** 31 - 2;

export interface Subject {
  program: Program;
  reference: Program;
  gauge: Gauge;
  groups: Inputs[][];
  /** How many cases a test may have, where a measured input has one. */
  mostCases: number;
  onStageDone: (stage: GrowthStage) => void;
}

interface Measured extends Costliest {
  /** The family has no larger input. */
  isExhausted: boolean;
}

/** A group whose cost leaps from nothing to too much shows no trend, so the next is tried. */
async function measureCode(
  { groups, onStageDone }: Subject,
  meter: Meter,
  timer: Timer,
): Promise<Measured | Result> {
  // The first input builds the problem's own programs, which is not a part of the time for looking.
  const first = groups.at(0)?.at(0);
  await first?.at(first.smallestSizes[0]);
  const isLate = timer(LOOKING_MS);
  const failures: Result[] = [];
  let cheap: Costliest | undefined;
  let abrupt: Measured | undefined;
  async function complete(found: Costliest): Promise<Measured | undefined> {
    const start = await found.series.measureStart(capOfStart(meter));
    if (start !== 'done') return void failures.push(start);
    onStageDone('shape');
    return { ...found, isExhausted: await completeCode(found.series, timer) };
  }
  for (const group of groups) {
    const found = await costliestOf(group, meter, isLate);
    if (typeof found === 'string') {
      failures.push(found);
    } else if (found.isCostly) {
      const measured = await complete(found);
      if (measured && measured.series.telling.length >= 3) return measured;
      abrupt ??= measured;
    } else if (found.series.points.length > 1) {
      if (!cheap || costsMore(found.series, cheap.series)) cheap = found;
    } else if (found.series.obstacle) {
      failures.push(found.series.obstacle.result);
    }
    if (isLate() && (cheap ?? abrupt)) break;
  }
  if (abrupt) return abrupt;
  if (failures.includes('over')) return 'over';
  return (
    (cheap && (await complete(cheap))) ?? (failures.includes('crashed') ? 'crashed' : 'invalid')
  );
}

function projectionOf({ series }: Measured): Measurements['projection'] {
  const [fit, last] = [series.fit(), series.points[series.points.length - 1]];
  const size = series.inputs.family.lead?.max;
  const isUnbounded = size === undefined || (size >= UNBOUNDED && isSizeOfInput(series));
  if (!fit || isUnbounded) return null;
  return { size, cost: project(fit, { size: last.size, cost: series.greatestCost }, size) };
}

function staysWithinLimit(measured: Measured, { gauge, mostCases }: Subject): boolean {
  const { series, isExhausted } = measured;
  const greatest = projectionOf(measured)?.cost ?? (isExhausted ? series.greatestCost : Infinity);
  const inAll = greatest * (gauge === 'time' ? mostCases : 1) + costOf(series.startUp, gauge);
  return inAll < series.meter.limit * EXPLAINING_SHARE;
}

async function measureWith(
  meter: Meter,
  subject: Subject,
  context: SearchContext,
): Promise<Growth> {
  const { program, reference, gauge, onStageDone } = subject;
  const { resources } = context;
  const timer: Timer = (ms) => {
    const end = performance.now() + ms * resources.searchTimeFactor;
    return () => performance.now() > end;
  };
  const measured = await measureCode(subject, meter, timer);
  if (measured === 'over') return { gauge, ending: 'costlyAtOnce', atLeast: capOfStart(meter) };
  if (typeof measured === 'string')
    return { gauge, ending: measured === 'crashed' ? 'crashed' : 'noInputs' };
  onStageDone('code');

  const { series, standsOut } = measured;
  const ofReference = await withMeter(asReference(reference), gauge, context, (its) =>
    referenceCurve(its, series, timer),
  );
  if (!ofReference) return { gauge, ending: 'noInputs' };
  onStageDone('reference');

  const isWithin = staysWithinLimit(measured, subject);
  const fit = isWithin ? null : series.fit();
  const hasCost = !isWithin && series.greatestCost >= meter.scale.telling / 2;
  const { obstacle, inputs } = series;
  const { lead, filling } = inputs.family;
  return {
    gauge,
    ending: isWithin ? 'withinLimit' : 'measured',
    sizeName: lead?.label ?? null,
    isSizeOfInput: isSizeOfInput(series),
    filling: standsOut && !isWithin ? filling : null,
    code: {
      points: shownPoints(series).map((point) => series.plotted(point)),
      trend: fit?.trend ?? null,
      order: fit?.order ?? null,
    },
    reference: ofReference,
    projection: isWithin ? null : projectionOf(measured),
    stoppedAt:
      obstacle?.result === 'over' && series.greatestCost < meter.scale.aim ? obstacle.asked : null,
    limit: meter.limit,
    line: hasCost ? await costliestLine(program, series, context) : null,
  };
}

export async function measureGrowth(subject: Subject, context: SearchContext): Promise<Growth> {
  const { program, gauge } = subject;
  const growth = await withMeter(program, gauge, context, (meter) =>
    measureWith(meter, subject, context),
  );
  return growth ?? { gauge, ending: 'crashed' };
}
