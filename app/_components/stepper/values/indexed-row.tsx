import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { Palette } from '../../pictures/palette';
import { CellBox } from '../../pictures/row-picture';
import type { Key } from '../reading/places';
import type { Axis, ShownItem, ShownRow } from '../reading/shown-value';
import { AxesCaption, cellOf, CHANGED_FRAME, paletteFor } from './marks';

/** It reaches over the gaps between cells, so that a range is one band. */
const RANGE_BAND =
  '-mx-px self-stretch bg-accent/15 text-center text-ink shadow-[inset_0_-2px_var(--color-accent)]';

/** What a screen reader says of a row. */
export function useRowText(): (kind: ShownRow['kind'], axis: Axis, items: ShownItem[]) => string {
  const t = useTranslations();
  return (kind, { from, length, pointers }, items) => {
    const changed = items.flatMap(({ isChanged }, at) => (isChanged ? `[${from + at}]` : []));
    const cells = items.map(({ text }) => text).join(', ');
    return [
      t(`picture.spoken.${kind}`, { count: length, cells }),
      ...pointers.map(({ name, index }) => t('stepper.spoken.index', { name, index })),
      ...(changed.length > 0 ? [t('stepper.changed', { parts: changed.join(', ') })] : []),
    ].join('. ');
  };
}

interface IndexedRowProps extends ShownRow {
  traced?: Key[];
  /** By default it suits these items. */
  palette?: Palette;
  /** The least width of each cell, in pixels. */
  cellWidth?: number;
  /** The first and the last index of a stretch to underline. */
  range?: [number, number];
  hasIndices?: boolean;
}

/** An array or a string, with each index under the cell that it stands on. */
export function IndexedRow({
  kind,
  axis,
  items,
  named,
  traced,
  palette: givenPalette,
  cellWidth,
  range,
  hasIndices = true,
}: IndexedRowProps): ReactNode {
  const textOf = useRowText();
  const { from, pointers } = axis;
  const cells = items.map((item) => cellOf(item, kind === 'string'));
  const palette = givenPalette ?? paletteFor([cells]);
  return (
    <>
      <div
        role="img"
        aria-label={textOf(kind, axis, items)}
        className="flex flex-wrap gap-x-0.5 gap-y-1.5 p-1.5"
      >
        {items.map(({ isChanged, isNode, isDimmed }, offset) => {
          const index = from + offset;
          const isNamed = named.some(([each]) => each === index);
          const isInRange = range && index >= range[0] && index <= range[1];
          return (
            <div
              key={index}
              data-part={index}
              style={{ minWidth: cellWidth }}
              className="flex max-w-full flex-col items-center"
            >
              <CellBox
                cell={cells[offset]}
                palette={palette}
                isNode={isNode}
                isMarked={traced?.at(0) === index}
                isDimmed={isDimmed}
                className={clsx(
                  isChanged ? CHANGED_FRAME : isNamed && 'border-mark! ring-2 ring-mark',
                  cellWidth && 'self-stretch',
                )}
              />
              {hasIndices ? (
                <span className={clsx('index', isInRange && RANGE_BAND)}>{index}</span>
              ) : (
                <span className="h-0.5" />
              )}
              <span
                className={clsx(
                  'flex flex-col items-center gap-px',
                  pointers.length > 0 && 'min-h-4',
                )}
              >
                {pointers.map(
                  ({ name, index: at }) =>
                    at === index && (
                      <span
                        key={name}
                        className="rounded bg-accent px-1 font-mono text-[11px] leading-4 font-semibold text-on-accent"
                      >
                        {name}
                      </span>
                    ),
                )}
              </span>
            </div>
          );
        })}
      </div>
      <AxesCaption axes={[axis]} />
    </>
  );
}
