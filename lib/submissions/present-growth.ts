// Says what a measurement of growth found, and no more.
import { costOf, type Gauge, type Growth, type Measurements } from '@/judge/contract/growth';
import type { Locale } from '../i18n/locale';
import type { Remark } from '../i18n/remark';
import { translateRemark, translateRemarks } from '../i18n/translate';
import type { GrowthView } from '../schemas';

/** Each with its size, in the gauge's own unit. */
const UNITS = {
  time: { ms: 1, s: 1000, minutes: 60_000, hours: 3_600_000, days: 86_400_000 },
  memory: { kb: 1, mb: 2 ** 10, gb: 2 ** 20, tb: 2 ** 30 },
};
/** A year, and a petabyte. */
const BEYOND_TELLING = { time: 365 * UNITS.time.days, memory: 2 ** 40 };
/** A measured ratio that is within this share of an order's own is told as that. */
const ROUNDING = 0.15;
const RATIOS = { linear: 2, quadratic: 4, cubic: 8, exponential: NaN };
/** A smaller factor for one step is told as the steps that double the cost. */
const LEAST_TOLD_BASE = 1.3;
const TOLD_FILLINGS: Partial<Record<string, string>> = {
  ascending: 'ascending',
  descending: 'descending',
  uniform: 'equal',
  least: 'least',
  greatest: 'greatest',
  few: 'few',
  path: 'path',
  star: 'star',
  prime: 'prime',
};

const toTwoDigits = (number: number): number => Number(number.toPrecision(2));

function amountOf(cost: number, gauge: Gauge): Remark {
  const units = Object.entries(UNITS[gauge]);
  const isLarge = (size: number) => cost >= size * (gauge === 'time' && size > 1000 ? 2 : 1);
  const [unit, size] = units.findLast(([, each]) => isLarge(each)) ?? units[0];
  return { key: 'growth.amount', params: { unit, number: toTwoDigits(Math.max(1, cost / size)) } };
}

function sizeOf({ sizeName }: Measurements): Remark | string {
  return sizeName ?? { key: 'growth.size' };
}

function sayTrend(measured: Measurements, gauge: Gauge): Remark[] {
  const { code, projection, stoppedAt, isSizeOfInput } = measured;
  const { trend, order, points } = code;
  const name = sizeOf(measured);
  if (!trend) {
    const last = points[points.length - 1];
    const amount = amountOf(costOf(last, gauge), gauge);
    const stopped: Remark = { key: 'growth.stopped', params: { name, size: Number(stoppedAt) } };
    return [
      { key: 'growth.unsettled', params: { gauge, name, size: last.size, amount } },
      ...(stoppedAt === null ? [] : [stopped]),
    ];
  }
  const sentences: Remark[] = [];
  if ('exponent' in trend) {
    const [ratio, own] = [2 ** trend.exponent, order ? RATIOS[order] : NaN];
    const times = Math.abs(ratio / own - 1) <= ROUNDING ? own : toTwoDigits(ratio);
    const params = { gauge, name, times: { key: 'growth.times', params: { times } } } as const;
    sentences.push({ key: isSizeOfInput ? 'growth.twiceTheInput' : 'growth.twiceTheSize', params });
  } else if (trend.base >= LEAST_TOLD_BASE) {
    const times = toTwoDigits(trend.base);
    sentences.push({ key: 'growth.eachStep', params: { gauge, name, times } });
  } else {
    const steps = Math.round(Math.LN2 / Math.log(trend.base));
    sentences.push({ key: 'growth.doublesEvery', params: { gauge, name, steps } });
  }
  if (projection) {
    const { size, cost } = projection;
    const key = cost < BEYOND_TELLING[gauge] ? 'growth.projected' : 'growth.projectedBeyond';
    sentences.push({ key, params: { gauge, name, size, amount: amountOf(cost, gauge) } });
  }
  return sentences;
}

function sayReference(measured: Measurements, gauge: Gauge): Remark[] {
  const { order, points } = measured.reference;
  if (order) return [{ key: 'growth.referenceOrder', params: { gauge, order } }];
  return points.slice(-1).map((last) => {
    const amount = amountOf(costOf(last, gauge), gauge);
    const params = { name: sizeOf(measured), size: last.size, amount };
    return { key: 'growth.referenceCost', params };
  });
}

function sayLine(line: number, gauge: Gauge): Remark {
  return { key: 'growth.line', params: { gauge, line } };
}

function sentencesOf(growth: Growth): Remark[] {
  const { gauge } = growth;
  if (growth.ending === 'costlyAtOnce') {
    const amount = amountOf(growth.atLeast, gauge);
    return [{ key: 'growth.costlyAtOnce', params: { gauge, amount } }];
  }
  if (!('code' in growth)) return [{ key: `growth.${growth.ending}` }];
  if (growth.ending === 'withinLimit') {
    const last = growth.code.points[growth.code.points.length - 1];
    const amount = amountOf(costOf(last, gauge), gauge);
    const params = { name: sizeOf(growth), size: last.size, amount };
    return [{ key: 'growth.withinLimit', params }];
  }
  const filling = TOLD_FILLINGS[growth.filling ?? ''];
  return [
    ...sayTrend(growth, gauge),
    ...sayReference(growth, gauge),
    ...(filling ? [{ key: 'growth.filling', params: { filling } } as const] : []),
    ...(growth.line === null ? [] : [sayLine(growth.line, gauge)]),
  ];
}

export function presentGrowth(growth: Growth, locale: Locale): GrowthView {
  const { gauge, ending } = growth;
  const measured = 'code' in growth ? growth : null;
  const referencePoints = measured?.reference.points ?? [];
  const line = measured?.line ?? null;
  return {
    points: (measured?.code.points ?? []).flatMap((point) =>
      referencePoints
        .filter(({ size }) => size === point.size)
        .map(({ cpuMs, memoryKb }) => ({ ...point, referenceMs: cpuMs, referenceKb: memoryKb })),
    ),
    order: measured?.code.order ?? null,
    referenceOrder: measured?.reference.order ?? null,
    line,
    gauge,
    ending,
    sizeName: measured?.sizeName ?? null,
    referencePoints,
    projection: measured?.projection ?? null,
    limit: measured?.limit ?? null,
    message: translateRemarks(sentencesOf(growth), locale).join(' '),
    marks: line === null ? [] : [{ line, text: translateRemark(sayLine(line, gauge), locale) }],
  };
}
