import { useFormatter, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useWidth } from '@/app/_client/use-width';
import { costOf, type GrowthPoint, type Order } from '@/judge/contract/growth';
import type { GrowthView } from '@/lib/schemas';
import { costAxis, sizeAxis } from './axes';

const HEIGHT = 220;
const EDGE = { top: 10, right: 28, bottom: 36, left: 54 };
const TICK_WIDTH = 64;
const PROJECTION_PIECES = 24;

type Place = [x: number, y: number];

const STROKES = {
  code: 'stroke-accent stroke-2',
  reference: 'stroke-muted stroke-[1.5]',
  projection: 'stroke-accent stroke-[1.5] [stroke-dasharray:2_4]',
  limit: 'stroke-bad [stroke-dasharray:6_4]',
};

/** The kinds differ in their marks and dashes, and not in colour alone. */
function Line({ kind, places }: { kind: keyof typeof STROKES; places: Place[] }): ReactNode {
  return (
    <g className={STROKES[kind]}>
      <polyline points={places.join(' ')} fill="none" />
      {places.map(([x, y]) => {
        if (kind === 'code')
          return <circle key={x} cx={x} cy={y} r={2.5} className="fill-accent" />;
        const diamond = `M${x} ${y - 4}l4 4l-4 4l-4-4z`;
        return kind === 'reference' && <path key={x} d={diamond} className="fill-surface" />;
      })}
    </g>
  );
}

/** From the last point to the projection: a power of the size, or of a base. */
function projectedCosts({ points, projection, order, gauge }: GrowthView): Place[] {
  const last = points[points.length - 1];
  if (!projection || projection.size <= last.size) return [];
  const from = costOf(last, gauge);
  return Array.from({ length: PROJECTION_PIECES + 1 }, (_, index) => {
    const share = index / PROJECTION_PIECES;
    const size = last.size * (projection.size / last.size) ** share;
    const power =
      order === 'exponential' ? (size - last.size) / (projection.size - last.size) : share;
    return [size, from * (projection.cost / from) ** power];
  });
}

export function GrowthPlot(growth: GrowthView): ReactNode {
  const { points, referencePoints, projection, order, referenceOrder, gauge, sizeName } = growth;
  const t = useTranslations('growth');
  const format = useFormatter();
  const [width, followWidth] = useWidth();
  const limit = growth.limit ?? 0;
  const costsOf = (curve: GrowthPoint[]) =>
    curve.map((point): Place => [point.size, costOf(point, gauge)]);
  const measured = [...costsOf(points), ...costsOf(referencePoints)];
  const costs = costAxis(
    gauge,
    Math.max(limit, projection?.cost ?? 0, ...measured.map(([, y]) => y)),
  );
  const projected = projectedCosts(growth);
  const [innerWidth, innerHeight] = [
    width - EDGE.left - EDGE.right,
    HEIGHT - EDGE.top - EDGE.bottom,
  ];
  const sizes = sizeAxis(
    [...measured, ...projected].map(([size]) => size),
    innerWidth / TICK_WIDTH + 1,
  );
  const xOf = (size: number) => EDGE.left + sizes.shareOf(size) * innerWidth;
  const yOf = (cost: number) => EDGE.top + (1 - costs.shareOf(cost)) * innerHeight;
  const placed = (curve: Place[]) => curve.map(([size, cost]): Place => [xOf(size), yOf(cost)]);
  const named = (name: string, its: Order | null) =>
    its ? t('withOrder', { name, order: its }) : name;
  const lines = [
    { kind: 'code', label: named(t('code'), order), places: placed(costsOf(points)) },
    {
      kind: 'reference',
      label: named(t('reference'), referenceOrder),
      places: placed(costsOf(referencePoints)),
    },
    { kind: 'projection', label: t('projection'), places: placed(projected) },
    {
      kind: 'limit',
      label: t('limit'),
      places: [EDGE.left, width - EDGE.right].map((x): Place => [x, yOf(limit)]),
    },
  ] as const;
  const drawn = lines.filter(({ places }) => places.length > 0);

  return (
    <figure className="space-y-2">
      <svg
        ref={followWidth}
        role="img"
        aria-label={t('description')}
        height={HEIGHT}
        className="w-full fill-muted text-[11px]"
      >
        {costs.ticks.map((cost, index) => (
          <g key={cost} transform={`translate(0 ${yOf(cost)})`}>
            <line x1={EDGE.left} x2={width - EDGE.right} className="stroke-line" />
            <text x={EDGE.left - 8} dy="0.35em" textAnchor="end">
              {costs.labels[index]}
            </text>
          </g>
        ))}
        {sizes.ticks.map((size) => (
          <text key={size} x={xOf(size)} y={HEIGHT - 19} textAnchor="middle">
            {format.number(size, { notation: size >= 1e6 ? 'compact' : 'standard' })}
          </text>
        ))}
        <text x={EDGE.left + innerWidth / 2} y={HEIGHT - 3} textAnchor="middle">
          {sizeName ?? t('size')}
        </text>
        {drawn.toReversed().map(({ kind, places }) => (
          <Line key={kind} kind={kind} places={places} />
        ))}
      </svg>
      <figcaption className="flex flex-wrap gap-x-4 gap-y-1 text-xs text-muted">
        {drawn.map(({ kind, label }) => (
          <span key={kind} className="flex items-center gap-1.5">
            <svg aria-hidden className="h-3 w-6 shrink-0">
              <Line kind={kind} places={[-12, 12, 36].map((x) => [x, 6])} />
            </svg>
            {label}
          </span>
        ))}
      </figcaption>
    </figure>
  );
}
