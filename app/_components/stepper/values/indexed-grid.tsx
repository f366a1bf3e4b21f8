import { useTranslations } from 'next-intl';
import { type ReactNode, type Ref, useEffect, useRef } from 'react';
import { type Cell, CELL_HEIGHT, cellWidthOf, labelOf } from '../../pictures/cells';
import { GridCells } from '../../pictures/grid-cells';
import type { Palette } from '../../pictures/palette';
import { Sheet } from '../../pictures/sheet';
import type { Key } from '../reading/places';
import type { ShownGrid } from '../reading/shown-value';
import { LANE, tagsOfColumns, tagsOfRows } from './grid-tags';
import { AxesCaption, cellOf, ChangeMark, isInView, paletteFor, Tag, widthOfTag } from './marks';

const [NUMBERS_WIDTH, TOP] = [24, 18];
const GAP = 4;
/** Indices stand to the right and below, in room that is kept for them, so the cells hold still. */
const [LEAST_RIGHT, LEAST_LANES] = [48, 2];
/** Beyond this the right edge may be scrolled out of view, and the rows' indices stand on the left. */
const WIDEST_NARROW = 300;
const MOST_SPOKEN_CELLS = 256;

/** Scrolls the sheet around the returned element to the cell at this place, if there is one. */
function useKeptInView(x: number | null, y: number, cellWidth: number): Ref<SVGGElement> {
  const inside = useRef<SVGGElement>(null);
  useEffect(() => {
    const sheet = inside.current?.closest('[role=img]');
    if (!sheet || x === null) return;
    const scale = inside.current?.getCTM()?.a ?? 1;
    const [left, top] = [x * scale - sheet.scrollLeft, y * scale - sheet.scrollTop];
    if (left < 0 || left + cellWidth > sheet.clientWidth)
      sheet.scrollLeft += left - sheet.clientWidth / 2;
    if (top < 0 || top + CELL_HEIGHT > sheet.clientHeight)
      sheet.scrollTop += top - sheet.clientHeight / 2;
  }, [x, y, cellWidth]);
  return inside;
}

interface IndexedGridProps extends ShownGrid {
  traced?: Key[];
  /** By default it suits these rows. */
  palette?: Palette;
  /** They stand in the place of the indices. */
  rowHeadings?: Cell[];
  columnHeadings?: Cell[];
}

/** A grid with its indices, and with the code's own on the rows and columns that they stand on. */
export function IndexedGrid({
  axes,
  rows,
  named,
  sameRows,
  traced,
  palette,
  rowHeadings,
  columnHeadings,
}: IndexedGridProps): ReactNode {
  const t = useTranslations();
  const [down, across] = axes;
  const cells = rows.map((row) => row.map((item) => cellOf(item)));
  const cellWidth = cellWidthOf([...cells, columnHeadings ?? []]);
  const [width, height] = [(across.to - across.from) * cellWidth, rows.length * CELL_HEIGHT];
  const rowTags =
    width > WIDEST_NARROW
      ? tagsOfRows(down, NUMBERS_WIDTH).map((tag) => ({ ...tag, x: -tag.x }))
      : tagsOfRows(down, width + GAP);
  const tags = [...rowTags, ...tagsOfColumns(across, cellWidth, height + GAP)];
  const left = Math.max(
    cellWidthOf([rowHeadings ?? []], NUMBERS_WIDTH),
    ...tags.map(({ text, x }) => widthOfTag(text) / 2 - x),
  );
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

  const focus = tracedBox ?? [...changed, ...named].map(boxOf).find(Boolean);
  const sheet = useKeptInView(focus ? left + focus.x : null, TOP + (focus?.y ?? 0), cellWidth);

  const size = { rows: down.length, columns: across.length };
  const listed = (headings?: Cell[]) =>
    headings?.map(labelOf).join(', ') ?? t('picture.spoken.none');
  const headingStyle = 'fill-ink text-[13px] font-semibold';
  const spoken = [
    cells.flat().length > MOST_SPOKEN_CELLS
      ? t('picture.largeGrid', size)
      : t('picture.grid', {
          ...size,
          cells: rows.map((row) => row.map(({ text }) => text).join(' ')).join('; '),
        }),
    ...(rowHeadings || columnHeadings
      ? [
          t('replayParts.spoken.headings', {
            rows: listed(rowHeadings),
            columns: listed(columnHeadings),
          }),
        ]
      : []),
    ...down.pointers.map(({ name, index }) => t('stepper.spoken.row', { name, index })),
    ...across.pointers.map(({ name, index }) => t('stepper.spoken.column', { name, index })),
    ...(changed.length > 0
      ? [t('stepper.changed', { parts: changed.map((at) => `[${at.join('][')}]`).join(', ') })]
      : []),
  ];
  return (
    <>
      <Sheet spoken={spoken.join('. ')} width={left + right} height={TOP + bottom}>
        <g ref={sheet} transform={`translate(${left} ${TOP})`}>
          <g className="fill-muted text-[11px]">
            {rows.map((_, row) => (
              <text
                key={row}
                x={-GAP}
                y={(row + 0.5) * CELL_HEIGHT}
                dy="0.35em"
                textAnchor="end"
                className={rowHeadings && headingStyle}
              >
                {labelOf(rowHeadings?.[row] ?? down.from + row)}
              </text>
            ))}
            {Array.from({ length: across.to - across.from }, (_, column) => (
              <text
                key={`-${column}`}
                x={(column + 0.5) * cellWidth}
                y={-6}
                className={columnHeadings && headingStyle}
              >
                {labelOf(columnHeadings?.[column] ?? across.from + column)}
              </text>
            ))}
          </g>
          <GridCells
            rows={cells}
            palette={palette ?? paletteFor(cells)}
            cellWidth={cellWidth}
            hasLabels
            corner={[down.from, across.from]}
          />
          <g fill="none" className="pointer-events-none">
            {named
              .map(boxOf)
              .map(
                (box, index) =>
                  box && <rect key={index} {...box} strokeWidth={3} className="stroke-mark" />,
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
