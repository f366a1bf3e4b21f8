import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { type Cell, labelOf } from './cells';
import type { RowDrawing } from './drawing/drawing';
import { FAULT_FRAME, FAULT_RING, Gap } from './marks';
import { coloursOf, NODE_COLOURS, type Palette } from './palette';

/** The arrow from a node of a list to the next. */
export function NextArrow(): ReactNode {
  return (
    <svg aria-hidden viewBox="0 0 20 30" className="h-7.5 w-5 shrink-0 fill-muted stroke-muted">
      <path d="M2 15h10" strokeWidth={1.25} />
      <path d="M18 15l-7-3.5v7z" stroke="none" />
    </svg>
  );
}

export function ListEnd(): ReactNode {
  return <span className="pl-0.5 font-mono text-xs leading-7.5 text-muted">null</span>;
}

function visibleLabelOf(cell: Cell): string {
  if (cell === null) return ' ';
  return cell === ' ' ? '␣' : labelOf(cell) || '""';
}

interface CellBoxProps {
  cell: Cell;
  palette: Palette;
  isNode: boolean;
  isMarked: boolean;
  isDimmed?: boolean;
  className?: string;
}

export function CellBox({
  cell,
  palette,
  isNode,
  isMarked,
  isDimmed,
  className,
}: CellBoxProps): ReactNode {
  const colours = isNode ? NODE_COLOURS : coloursOf(cell, palette);
  const isFaint = isDimmed || cell === null;
  return (
    <div
      style={isFaint ? undefined : colours}
      className={clsx(
        'min-w-7.5 border border-muted/30 px-[5px] text-center font-mono text-sm leading-7 font-medium wrap-anywhere whitespace-pre-wrap',
        isNode ? 'rounded-full' : 'rounded',
        isMarked && (isNode ? FAULT_RING : FAULT_FRAME),
        isFaint && 'border-dashed border-muted/60 text-muted',
        className,
      )}
    >
      {visibleLabelOf(cell)}
    </div>
  );
}

/** An array or a string as cells, or a list as linked nodes. It wraps like text. */
export function RowPicture({
  kind,
  cells,
  marked,
  palette,
  hasIndices,
}: RowDrawing & { palette: Palette; hasIndices: boolean }): ReactNode {
  const t = useTranslations('picture.spoken');
  const isList = kind === 'list';
  const labels = cells.filter((cell) => cell !== null).map(visibleLabelOf);
  return (
    <div
      role="img"
      aria-label={t(kind, { count: labels.length, cells: labels.join(', ') })}
      className={clsx('flex max-w-131 flex-wrap p-1', isList ? 'gap-y-2' : 'gap-x-0.5 gap-y-1')}
    >
      {cells.map((cell, index) => (
        <div
          key={index}
          data-part={index}
          className={clsx('flex max-w-full', !isList && 'flex-col items-center')}
        >
          {cell === null ? (
            <Gap isRound={isList} />
          ) : (
            <CellBox
              cell={cell}
              palette={palette}
              isNode={isList}
              isMarked={marked.includes(index)}
            />
          )}
          {isList && cell !== null && <NextArrow />}
          {isList && cell !== null && index === cells.length - 1 && <ListEnd />}
          {!isList && hasIndices && <span className="index">{index}</span>}
        </div>
      ))}
    </div>
  );
}
