import { useTranslations } from 'next-intl';
import { type KeyboardEvent, type ReactNode, useEffect, useMemo, useRef, useState } from 'react';
import type { Parameter } from '@/judge/contract/parameter';
import { type Cell, labelOf, type Rows, shapeOf, widthOf } from '../pictures/cells';
import { cellWidthOf, GridPicture } from '../pictures/grid-picture';
import { coloursOf, paletteOf } from '../pictures/palette';
import { CellField } from './cell-field';
import { choicesOf, readCell, readTypedCell } from './typed-cells';

const LARGEST_WHOLE_SIDE = 32;
/** A larger grid is edited through a window of this side, beside a map of the whole. */
const WINDOW_SIDE = 8;
const ARROWS: Partial<Record<string, [number, number]>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};
const CELL_CLASS =
  'block h-7.5 rounded border border-muted/30 text-center font-mono text-sm font-medium focus:relative focus:outline-2 focus:outline-offset-1 focus:outline-accent';

interface CellTableProps {
  parameter: Parameter;
  rows: Rows;
  /** Returns whether the change was taken. */
  onChange: (rows: Rows) => boolean;
  /** For text in a field, which is always taken. Returns whether it is valid. */
  onType: (rows: Rows) => boolean;
}

const clamp = (index: number, count: number) => Math.max(0, Math.min(index, count - 1));

export function CellTable({ parameter, rows, onChange, onType }: CellTableProps): ReactNode {
  const t = useTranslations('gridEditor');
  const [wished, setWished] = useState([0, 0]);
  const table = useRef<HTMLDivElement>(null);
  const followsCursor = useRef(false);
  const palette = useMemo(() => paletteOf(rows), [rows]);
  const choices = choicesOf(parameter);
  const isBoard = shapeOf(parameter) === 'board';

  const cursorRow = clamp(wished[0], rows.length);
  const cursorColumn = clamp(wished[1], rows.at(cursorRow)?.length ?? 0);
  const isWindowed = Math.max(rows.length, widthOf(rows)) > LARGEST_WHOLE_SIDE;
  const side = isWindowed ? WINDOW_SIDE : LARGEST_WHOLE_SIDE;
  const [top, left] = [cursorRow, cursorColumn].map((index) => index - (index % side));
  const shown = rows.slice(top, top + side).map((cells) => cells.slice(left, left + side));
  const width = cellWidthOf(shown) - 2;

  useEffect(() => {
    if (followsCursor.current) table.current?.querySelector<HTMLElement>('[tabindex="0"]')?.focus();
    followsCursor.current = false;
  }, [wished]);

  function moveTo(row: number, column: number): void {
    followsCursor.current = true;
    setWished([row, column]);
  }

  function put(row: number, column: number, cell: Cell): boolean {
    return onChange(rows.with(row, rows[row].with(column, cell)));
  }

  /** One key fills a cell, and the cursor goes on in reading order. */
  function typeOver(row: number, column: number, key: string): void {
    if (!put(row, column, readCell(key, parameter))) return;
    if (column + 1 < rows[row].length) moveTo(row, column + 1);
    else if (row + 1 < rows.length) moveTo(row + 1, 0);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const arrow = ARROWS[event.key];
    if (event.ctrlKey || event.metaKey || event.altKey || (arrow && event.shiftKey)) return;
    if (arrow) moveTo(cursorRow + arrow[0], cursorColumn + arrow[1]);
    else if (choices && /^\S$/u.test(event.key)) typeOver(cursorRow, cursorColumn, event.key);
    else return;
    event.preventDefault();
  }

  function control(cell: Cell, row: number, column: number): ReactNode {
    const place = t('cell', { row: row + 1, column: column + 1 });
    const label = labelOf(cell);
    const props = {
      tabIndex: row === cursorRow && column === cursorColumn ? 0 : -1,
      style: { ...coloursOf(cell, palette), width },
      className: CELL_CLASS,
    };
    if (choices) {
      const next = choices[(choices.findIndex((choice) => choice === cell) + 1) % choices.length];
      const cycle = () => {
        put(row, column, next);
        moveTo(row, column);
      };
      return (
        <button {...props} type="button" aria-label={`${place}: ${label}`} onClick={cycle}>
          {label}
        </button>
      );
    }
    if (!isBoard) {
      const type = (text: string) =>
        onType(rows.with(row, rows[row].with(column, readTypedCell(text, parameter))));
      return <CellField {...props} aria-label={place} value={label} onType={type} />;
    }
    return (
      <input
        {...props}
        aria-label={place}
        autoComplete="off"
        value={label}
        onFocus={({ target }) => target.select()}
        onChange={({ target }) => {
          // The caret may have been on either side of the old letter.
          const [letter] = target.value.length > 1 ? target.value.replace(label, '') : target.value;
          if (letter) typeOver(row, column, letter);
        }}
      />
    );
  }

  return (
    <div className="flex flex-wrap items-start gap-x-4 gap-y-2">
      {isWindowed && (
        <div className="max-w-full cursor-crosshair">
          <GridPicture
            rows={rows}
            palette={palette}
            height={254}
            marks={[[top, left, shown.length, widthOf(shown)]]}
            onPick={moveTo}
          />
        </div>
      )}
      <div
        ref={table}
        role="grid"
        aria-label={parameter.name}
        onKeyDown={onKeyDown}
        className="max-w-full space-y-0.5 overflow-x-auto p-[3px]"
      >
        {shown.map((cells, down) => (
          <div key={top + down} role="row" className="flex gap-0.5">
            {cells.map((cell, across) => (
              <div
                key={left + across}
                role="gridcell"
                onFocus={() => setWished([top + down, left + across])}
              >
                {control(cell, top + down, left + across)}
              </div>
            ))}
          </div>
        ))}
      </div>
      {isWindowed && (
        <p className="basis-full text-xs text-muted">
          {t('window', { row: top + 1, column: left + 1 })}
        </p>
      )}
    </div>
  );
}
