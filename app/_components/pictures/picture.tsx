import clsx from 'clsx';
import { useTranslations } from 'next-intl';
import { type ReactNode, useMemo } from 'react';
import type { Rows } from './cells';
import type { Drawing, StackDrawing } from './drawing/drawing';
import { EmptyValue } from './empty-value';
import { GraphPicture } from './graph-picture';
import { GridPicture } from './grid-picture';
import { IntervalsPicture } from './intervals-picture';
import { FAULT_FRAME, Gap } from './marks';
import { type Palette, paletteOf } from './palette';
import { RowPicture } from './row-picture';
import { TablePicture } from './table-picture';
import { TextDifference } from './text-difference';
import { TreePicture } from './tree-picture';

interface PictureProps {
  drawing: Drawing;
  /** Give pictures that are compared the same one. By default it suits this drawing. */
  palette?: Palette;
  /** It is one row of several, which leaves no room for indices. */
  isStacked?: boolean;
}

/** What a palette has to suit. */
export function colouredCellsOf(drawing: Drawing | null): Rows {
  if (drawing?.kind === 'grid') return drawing.rows;
  if (drawing?.kind === 'array' || drawing?.kind === 'string') return [drawing.cells];
  return drawing?.kind === 'stack' ? drawing.items.flatMap(colouredCellsOf) : [];
}

function Stack({ items, marked, palette }: StackDrawing & { palette: Palette }): ReactNode {
  const areSlices = items.some((item) => item?.kind === 'grid' || item?.kind === 'tree');
  return (
    <ol className={clsx('flex items-start', areSlices ? 'flex-wrap gap-3' : 'flex-col gap-0.5')}>
      {items.map((item, index) => (
        <li
          key={index}
          data-part={index}
          className={clsx('flex max-w-full items-start', areSlices && 'flex-col')}
        >
          <span className={clsx('index', areSlices ? 'pl-1' : 'mt-2.5 mr-1.5 w-4 text-right')}>
            {index}
          </span>
          <div
            className={clsx(
              'min-w-0 rounded-md',
              (item === null || item.kind === 'empty' || item.kind === 'text') && 'p-[3px]',
              item && marked.includes(index) && FAULT_FRAME,
            )}
          >
            {item ? <Picture drawing={item} palette={palette} isStacked /> : <Gap />}
          </div>
        </li>
      ))}
    </ol>
  );
}

function Fields({ fields }: Extract<Drawing, { kind: 'fields' }>): ReactNode {
  const scalars = fields.flatMap(({ name, drawing }) =>
    drawing.kind === 'scalar' ? { name, text: drawing.text } : [],
  );
  const others = fields.filter(({ drawing }) => drawing.kind !== 'scalar');
  return (
    <div className="space-y-1.5">
      {others.map(({ name, drawing }) => (
        <div key={name}>
          {fields.length > 1 && <p className="mb-0.5 font-mono text-xs text-muted">{name}</p>}
          <Picture drawing={drawing} />
        </div>
      ))}
      {scalars.length > 0 && (
        <p className="flex flex-wrap gap-1 font-mono text-xs">
          {scalars.map(({ name, text }) => (
            <span key={name} className="rounded-md bg-sunken px-2 py-1">
              <span className="text-muted">{name} =</span> {text}
            </span>
          ))}
        </p>
      )}
    </div>
  );
}

function Cases({ cases }: { cases: Drawing[] }): ReactNode {
  const t = useTranslations('picture');
  return (
    <ol className="flex flex-wrap gap-2">
      {cases.map((drawing, index) => (
        <li key={index} className="max-w-full space-y-1 rounded-lg border p-2">
          <p className="caption">{t('case', { number: index + 1 })}</p>
          <Picture drawing={drawing} />
        </li>
      ))}
    </ol>
  );
}

export function Picture({ drawing, palette: given, isStacked = false }: PictureProps): ReactNode {
  const palette = useMemo(() => given ?? paletteOf(colouredCellsOf(drawing)), [given, drawing]);
  switch (drawing.kind) {
    case 'empty':
      return <EmptyValue />;
    case 'scalar':
    case 'text':
      return (
        <pre
          tabIndex={0}
          className="max-h-40 overflow-auto rounded-lg bg-sunken px-3 py-1.5 font-mono text-[13px] leading-5 wrap-anywhere whitespace-pre-wrap"
        >
          {drawing.text}
        </pre>
      );
    case 'difference':
      return <TextDifference {...drawing} />;
    case 'array':
    case 'string':
    case 'list':
      return <RowPicture {...drawing} palette={palette} hasIndices={!isStacked} />;
    case 'grid':
      return <GridPicture {...drawing} palette={palette} />;
    case 'tree':
      return <TreePicture {...drawing} />;
    case 'graph':
      return <GraphPicture {...drawing} />;
    case 'intervals':
      return <IntervalsPicture {...drawing} />;
    case 'table':
      return <TablePicture {...drawing} />;
    case 'stack':
      return <Stack {...drawing} palette={palette} />;
    case 'cases':
      return <Cases {...drawing} />;
    case 'fields':
      return <Fields {...drawing} />;
  }
}
