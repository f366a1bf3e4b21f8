import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { IntervalLayout } from './drawing/interval-layout';
import { Sheet } from './sheet';

const LANE_HEIGHT = 24;
const AXIS_HEIGHT = 12;
const LABEL_GAP = 8;

/** Each interval has a lane of its own above the line, in the order of the rows. */
export function IntervalsPicture({
  layout: { bars, ticks, width, isToScale },
  marked = [],
}: {
  layout: IntervalLayout;
  marked?: number[];
}): ReactNode {
  const t = useTranslations('picture');
  // One lane more stays empty where only the other answer goes on.
  const lanes = bars.length + Number(marked.includes(bars.length));
  const axis = lanes * LANE_HEIGHT + AXIS_HEIGHT / 2;
  const listed = bars.map(({ start, end }) => t('spoken.interval', { start, end }));
  return (
    <div>
      <Sheet
        spoken={t('spoken.intervals', { count: bars.length, intervals: listed.join('; ') })}
        width={width}
        height={axis + AXIS_HEIGHT / 2}
      >
        <path d={ticks.map((x) => `M${x} 2V${axis}`).join('')} className="stroke-line" />
        <path
          d={`M2 ${axis}H${width - 2}${ticks.map((x) => `M${x} ${axis - 3}v6`).join('')}`}
          className="stroke-muted"
        />
        {bars.map(({ start, end, left, right }, lane) => (
          <g
            key={lane}
            data-part={lane}
            transform={`translate(0 ${(lane + 0.5) * LANE_HEIGHT})`}
            className="text-xs"
          >
            <path d={`M${left} 0H${right}`} strokeWidth={8} className="stroke-accent/35" />
            <path
              d={`M${left} 0h0M${right} 0h0`}
              strokeWidth={8}
              strokeLinecap="round"
              className="stroke-accent"
            />
            <g strokeWidth={4} paintOrder="stroke" className="fill-ink stroke-surface">
              <text x={left - LABEL_GAP} dy="0.35em" textAnchor="end">
                {start}
              </text>
              <text x={right + LABEL_GAP} dy="0.35em" textAnchor="start">
                {end}
              </text>
            </g>
          </g>
        ))}
        {[...new Set(marked)]
          .filter((lane) => lane < lanes)
          .map((lane) => (
            <g key={lane} transform={`translate(1 ${lane * LANE_HEIGHT + 2})`}>
              <rect
                width={width - 2}
                height={LANE_HEIGHT - 4}
                rx={4}
                fill="none"
                strokeWidth={1.5}
                strokeDasharray={lane < bars.length ? undefined : '5 3'}
                className="stroke-fault"
              />
              {lane < bars.length && <path d={`M${width - 2} 1v9l-9-9z`} className="fill-fault" />}
            </g>
          ))}
      </Sheet>
      {!isToScale && <p className="text-xs text-muted">{t('notToScale')}</p>}
    </div>
  );
}
