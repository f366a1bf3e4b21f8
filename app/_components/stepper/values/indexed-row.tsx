import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { CellBox } from '../../pictures/row-picture';
import type { Key } from '../reading/places';
import type { ShownRow } from '../reading/shown-value';
import { AxesCaption, cellOf, CHANGED_FRAME, paletteFor } from './marks';

/** An array or a string, with each index under the cell that it stands on. */
export function IndexedRow({
  kind,
  axis,
  items,
  named,
  traced,
}: ShownRow & { traced?: Key[] }): ReactNode {
  const t = useTranslations();
  const { from, pointers } = axis;
  const cells = items.map((item) => cellOf(item, kind === 'string'));
  const palette = paletteFor([cells]);
  const changed = items.flatMap(({ isChanged }, offset) => (isChanged ? `[${from + offset}]` : []));
  const spoken = [
    t(`picture.spoken.${kind}`, {
      count: axis.length,
      cells: items.map(({ text }) => text).join(', '),
    }),
    ...pointers.map(({ name, index }) => t('stepper.spoken.index', { name, index })),
    ...(changed.length > 0 ? [t('stepper.changed', { parts: changed.join(', ') })] : []),
  ];
  return (
    <>
      <div
        role="img"
        aria-label={spoken.join('. ')}
        className="flex flex-wrap gap-x-0.5 gap-y-1.5 p-1.5"
      >
        {items.map(({ isChanged, isNode }, offset) => {
          const index = from + offset;
          const isNamed = named.some(([each]) => each === index);
          return (
            <div key={index} data-part={index} className="flex max-w-full flex-col items-center">
              <CellBox
                cell={cells[offset]}
                palette={palette}
                isNode={isNode}
                isMarked={traced?.at(0) === index}
                className={clsx(isChanged ? CHANGED_FRAME : isNamed && 'ring-2 ring-accent')}
              />
              <span className="index">{index}</span>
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
