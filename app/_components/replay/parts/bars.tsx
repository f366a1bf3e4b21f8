import clsx from 'clsx';
import type { ReactNode } from 'react';
import type { PartOf } from '@/judge/contract/replay-parts';
import { cellWidthOf } from '../../pictures/cells';
import { Sheet } from '../../pictures/sheet';
import { LANE, tagsOfColumns } from '../../stepper/values/grid-tags';
import { useRowText } from '../../stepper/values/indexed-row';
import { AxesCaption, Tag, widthOfTag } from '../../stepper/values/marks';
import { axisOf, itemsOf } from './shown';

const [TOP, TALLEST] = [18, 96];
const FLOOR = TOP + TALLEST;
const INDICES_HEIGHT = 22;
const THIN_WIDTH = 6;
const LEAST_LANES = 2;

/** An array as bars, each under its value and over its index. */
export function Bars({ part }: { part: PartOf<'bars'> }): ReactNode {
  const { values, thin, areas = [], range, mark = [] } = part;
  const [axis, items, textOf] = [axisOf(part), itemsOf(part), useRowText()];
  const pitch = cellWidthOf([values]);
  const barWidth = thin ? THIN_WIDTH : pitch - 2;
  const width = values.length * pitch;
  const most = Math.max(...values, ...areas.map(([, , height]) => height)) || 1;
  const xOf = (index: number) => Math.max(0, Math.min((index + 0.5) * pitch, width));
  const yOf = (height: number) => FLOOR - (height / most) * TALLEST;
  const tags = tagsOfColumns(axis, pitch, FLOOR + INDICES_HEIGHT);
  const margin = Math.max(2, ...tags.map(({ text }) => (widthOfTag(text) - pitch) / 2));
  const height = Math.max(
    FLOOR + INDICES_HEIGHT + LEAST_LANES * LANE,
    ...tags.map(({ y }) => y + LANE / 2),
  );
  return (
    <>
      <Sheet spoken={textOf('array', axis, items)} width={width + 2 * margin} height={height}>
        <g transform={`translate(${margin} 0)`}>
          {areas.map(([left, right, level], index) => (
            <path
              key={index}
              d={`M${xOf(left)} ${FLOOR}V${yOf(level)}H${xOf(right)}V${FLOOR}z`}
              className="fill-sky-400/45"
            />
          ))}
          <path d={`M0 ${FLOOR}H${width}`} className="stroke-muted" />
          {range && (
            <path
              d={`M${xOf(range[0] - 0.5)} ${FLOOR + 3}H${xOf(range[1] + 0.5)}`}
              strokeWidth={3}
              className="stroke-accent"
            />
          )}
          {items.map(({ text, isChanged, isDimmed }, index) => {
            const [x, y] = [xOf(index), yOf(values[index])];
            const isMarked = mark.includes(index);
            const plain = isDimmed ? 'fill-line stroke-muted/60' : 'fill-muted';
            return (
              <g key={index} data-part={index}>
                <rect
                  {...{ x: x - barWidth / 2, y, width: barWidth, height: FLOOR - y }}
                  strokeDasharray="3 2"
                  className={isChanged ? 'fill-cut' : isMarked ? 'fill-accent' : plain}
                />
                <text
                  {...{ x, y: y - 5 }}
                  className={clsx(
                    'text-[13px]',
                    isDimmed ? 'fill-muted' : 'fill-ink',
                    (isMarked || isChanged) && 'font-bold underline',
                  )}
                >
                  {text}
                </text>
                <text x={x} y={FLOOR + 16} className="fill-muted text-[11px]">
                  {index}
                </text>
              </g>
            );
          })}
          {tags.map((tag) => (
            <Tag key={tag.text} {...tag} />
          ))}
        </g>
      </Sheet>
      <AxesCaption axes={[axis]} />
    </>
  );
}
