import { useTranslations } from 'next-intl';
import { type KeyboardEvent, type ReactNode, useEffect, useMemo, useRef, useState } from 'react';
import type { Value } from '@/judge/contract/value';
import { cellWidthOf, labelOf, rowsOf, widthOf } from '../pictures/cells';
import type { Path } from '../pictures/drawing/differences';
import { isUniform } from '../pictures/drawing/forms';
import { GridPicture } from '../pictures/grid-picture';
import { coloursOf, paletteOf } from '../pictures/palette';
import { CELL_CLASS, CellField, ChoiceCell } from './cell-field';
import type { PartProps } from './part';
import { SizeStepper } from './stepper';
import { cellOf, choicesOf, readTypedCell } from './typed-cells';

const LARGEST_WHOLE_SIDE = 32;
/** A larger grid is edited through a window of this side, beside a map of the whole. */
const WINDOW_SIDE = 8;
const ARROWS: Partial<Record<string, [number, number]>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

const clamp = (index: number, count: number) => Math.max(0, Math.min(index, count - 1));

/** A matrix whose rows have one length, or a board. */
export function CellTable({ name, structure, items, path, editing }: PartProps): ReactNode {
  const t = useTranslations('gridEditor');
  const [wished, setWished] = useState([0, 0]);
  const table = useRef<HTMLDivElement>(null);
  const followsCursor = useRef(false);
  const rows = useMemo(() => rowsOf(items) as Value[][], [items]);
  const palette = useMemo(() => paletteOf(rows), [rows]);
  const cell = cellOf(structure);
  const choices = choicesOf(cell);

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

  /** The change to one row, which on a board is a string. */
  function withCell(row: number, column: number, value: Value): [Path, Value] {
    const cells = rows[row].with(column, value);
    return [[...path, row], structure.item.kind === 'string' ? cells.map(labelOf).join('') : cells];
  }

  /** One key fills a cell, and the cursor goes on in reading order. */
  function typeOver(row: number, column: number, key: string): void {
    if (!editing.propose(...withCell(row, column, readTypedCell(key, cell)))) return;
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

  function control(value: Value, row: number, column: number): ReactNode {
    const place = t('cell', { row: row + 1, column: column + 1 });
    const label = labelOf(value);
    const put = (next: Value) => editing.put(...withCell(row, column, next));
    const props = {
      tabIndex: row === cursorRow && column === cursorColumn ? 0 : -1,
      style: { ...coloursOf(value, palette), width },
      className: `${CELL_CLASS} relative rounded`,
    };
    if (choices) {
      const choose = (next: Value) => {
        put(next);
        moveTo(row, column);
      };
      return <ChoiceCell {...props} {...{ place, choices, value }} onValue={choose} />;
    }
    if (cell.kind !== 'char')
      return (
        <CellField {...props} aria-label={place} structure={cell} value={value} onValue={put} />
      );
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
        aria-label={name}
        onKeyDown={onKeyDown}
        className="max-w-full space-y-0.5 overflow-x-auto p-[3px]"
      >
        {shown.map((cells, down) => (
          <div key={top + down} role="row" className="flex gap-0.5">
            {cells.map((value, across) => (
              <div
                key={left + across}
                role="gridcell"
                onFocus={() => setWished([top + down, left + across])}
              >
                {control(value, top + down, left + across)}
              </div>
            ))}
          </div>
        ))}
      </div>
      {!isUniform(structure.size) && (
        <div className="pt-[3px]">
          <SizeStepper
            size={{ ...structure.size, name: `${name}.length`, current: items.length }}
            onSize={(length) =>
              editing.resize(
                path,
                Array.from({ length }, (_, row) => items.at(row)),
              )
            }
          />
        </div>
      )}
      {isWindowed && (
        <p className="basis-full text-xs text-muted">
          {t('window', { row: top + 1, column: left + 1 })}
        </p>
      )}
    </div>
  );
}
