import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect, useRef } from 'react';
import { CELL_HEIGHT, cellWidthOf } from '../../pictures/cells';
import { GridCells } from '../../pictures/grid-cells';
import { Sheet } from '../../pictures/sheet';
import type { Key } from '../reading/places';
import type { ShownGrid } from '../reading/shown-value';
import { LANE, tagsOfColumns, tagsOfRows } from './grid-tags';
import { AxesCaption, cellOf, ChangeMark, isInView, paletteFor, Tag, widthOfTag } from './marks';

const [LEFT, TOP] = [24, 18];
const GAP = 4;
/** Indices stand to the right and below, in room that is kept for them, so the cells hold still. */
const [LEAST_RIGHT, LEAST_LANES] = [48, 2];
const MOST_SPOKEN_CELLS = 256;

/** A grid with its indices, and with the code's own on the rows and columns that they stand on. */
export function IndexedGrid({
  axes,
  rows,
  named,
  sameRows,
  traced,
}: ShownGrid & { traced?: Key[] }): ReactNode {
  const t = useTranslations();
  const [down, across] = axes;
  const cells = rows.map((row) => row.map((item) => cellOf(item)));
  const cellWidth = cellWidthOf(cells);
  const [width, height] = [(across.to - across.from) * cellWidth, rows.length * CELL_HEIGHT];
  const tags = [
    ...tagsOfRows(down, width + GAP),
    ...tagsOfColumns(across, cellWidth, height + GAP),
  ];
  const right = Math.max(
    width + LEAST_RIGHT,
    ...tags.map(({ text, x }) => x + widthOfTag(text) / 2),
  );
  const lanes = down.pointers.length + across.pointers.length > 0 ? LEAST_LANES : 0;
  const bottom = Math.max(height + GAP + lanes * LANE, ...tags.map(({ y }) => y + LANE / 2));
  const changed = rows.flatMap((items, row) =>
    items.flatMap(({ isChanged }, column) =>
      isChanged ? [[down.from + row, across.from + column]] : [],
    ),
  );

  /** Around a cell, or a whole row. Null where that is out of view. */
  function boxOf([row, column]: number[]) {
    if (!isInView(down, row) || (column !== undefined && !isInView(across, column))) return null;
    const x = column === undefined ? 0 : (column - across.from) * cellWidth;
    const wide = column === undefined ? Math.max(width, GAP) : cellWidth;
    return {
      x: x + 1,
      y: (row - down.from) * CELL_HEIGHT + 1,
      width: wide - 2,
      height: CELL_HEIGHT - 2,
      rx: 4,
    };
  }
  const tracedBox = traced?.length ? boxOf(traced.map(Number)) : null;

  // A grid that has to scroll keeps the cell of interest in view.
  const sheet = useRef<SVGGElement>(null);
  const { x = -1, y = -1 } = tracedBox ?? [...changed, ...named].map(boxOf).find(Boolean) ?? {};
  useEffect(() => {
    const [box, scale] = [sheet.current?.closest('[role=img]'), sheet.current?.getCTM()?.a ?? 1];
    if (!box || x < 0) return;
    const [left, top] = [(LEFT + x) * scale, (TOP + y) * scale];
    if (left < box.scrollLeft || left + cellWidth > box.scrollLeft + box.clientWidth)
      box.scrollLeft = left - box.clientWidth / 2;
    if (top < box.scrollTop || top + CELL_HEIGHT > box.scrollTop + box.clientHeight)
      box.scrollTop = top - box.clientHeight / 2;
  }, [x, y, cellWidth]);

  const size = { rows: down.length, columns: across.length };
  const spoken = [
    cells.flat().length > MOST_SPOKEN_CELLS
      ? t('picture.largeGrid', size)
      : t('picture.grid', {
          ...size,
          cells: rows.map((row) => row.map(({ text }) => text).join(' ')).join('; '),
        }),
    ...down.pointers.map(({ name, index }) => t('stepper.spoken.row', { name, index })),
    ...across.pointers.map(({ name, index }) => t('stepper.spoken.column', { name, index })),
    ...(changed.length > 0
      ? [t('stepper.changed', { parts: changed.map((at) => `[${at.join('][')}]`).join(', ') })]
      : []),
  ];
  return (
    <>
      <Sheet spoken={spoken.join('. ')} width={LEFT + right} height={TOP + bottom}>
        <g ref={sheet} transform={`translate(${LEFT} ${TOP})`}>
          <g className="fill-muted text-[11px]">
            {rows.map((_, row) => (
              <text key={row} x={-GAP} y={(row + 0.5) * CELL_HEIGHT} dy="0.35em" textAnchor="end">
                {down.from + row}
              </text>
            ))}
            {Array.from({ length: across.to - across.from }, (_, column) => (
              <text key={`-${column}`} x={(column + 0.5) * cellWidth} y={-6}>
                {across.from + column}
              </text>
            ))}
          </g>
          <GridCells
            rows={cells}
            palette={paletteFor(cells)}
            cellWidth={cellWidth}
            hasLabels
            corner={[down.from, across.from]}
          />
          <g fill="none" className="pointer-events-none">
            {named
              .map(boxOf)
              .map(
                (box, index) =>
                  box && <rect key={index} {...box} strokeWidth={2} className="stroke-accent" />,
              )}
            {changed.map(boxOf).map((box, index) => box && <ChangeMark key={index} {...box} />)}
            {tracedBox && (
              <>
                <rect {...tracedBox} strokeWidth={3} className="stroke-fault" />
                <path
                  d={`M${tracedBox.x + tracedBox.width} ${tracedBox.y}v11l-11-11z`}
                  className="fill-fault"
                />
              </>
            )}
          </g>
          {tags.map((tag, index) => (
            <Tag key={index} {...tag} />
          ))}
        </g>
      </Sheet>
      <AxesCaption axes={axes}>
        {sameRows.length > 0 && (
          <p>
            {t('stepper.sameRows', {
              count: sameRows.length,
              first: sameRows[0],
              second: sameRows[1],
            })}
          </p>
        )}
      </AxesCaption>
    </>
  );
}
