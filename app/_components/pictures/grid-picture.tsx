import { useTranslations } from 'next-intl';
import { type MouseEvent, type ReactNode, useMemo } from 'react';
import { excerpt } from '@/judge/contract/excerpt';
import type { Region } from '@/judge/contract/replay';
import { CELL_HEIGHT, cellWidthOf, labelOf, LONGEST_LABEL, type Rows, widthOf } from './cells';
import { GridCanvas } from './grid-canvas';
import { GridCells, type Motion } from './grid-cells';
import { type Palette, paletteOf } from './palette';
import { asPlainGrid, type PlainGrid } from './plain-grid';
import { PlainGridMarks } from './plain-grid-marks';

const MOST_SVG_CELLS = 1024;
const MOST_SPOKEN_CELLS = 256;
const SMALLEST_LEGIBLE_SCALE = 0.75;
/** A long, thin grid is stretched rather than shrunk to nothing. */
const LEAST_SIDE_PX = 16;

interface GridPictureProps {
  rows: Rows;
  /** Give grids that are compared the same one. By default it suits these rows. */
  palette?: Palette;
  /** The height in pixels to shrink towards. Labels stay legible, so it may scroll instead. */
  height?: number;
  /** How far a small grid may be enlarged. */
  zoom?: number;
  outlines?: Region[];
  marks?: Region[];
  /** Cells that get a red frame and a folded corner. */
  faults?: Region[];
  motion?: Motion;
  onPick?: (row: number, column: number) => void;
}

export function GridPicture({
  rows,
  palette: givenPalette,
  height: wishedHeight = 224,
  zoom = 1,
  outlines = [],
  marks = [],
  faults = [],
  motion,
  onPick,
}: GridPictureProps): ReactNode {
  const t = useTranslations();
  const palette = useMemo(() => givenPalette ?? paletteOf(rows), [givenPalette, rows]);
  const plain = useMemo(() => asPlainGrid(rows), [rows]);
  const size = { rows: rows.length, columns: widthOf(rows) };
  const cellCount = size.rows * size.columns;
  if (cellCount === 0) return <p className="text-sm text-muted">{t('common.emptyText')}</p>;

  const isLarge = cellCount > MOST_SVG_CELLS;
  const cellWidth = isLarge ? CELL_HEIGHT : cellWidthOf(rows);
  const [width, height] = [size.columns * cellWidth, size.rows * CELL_HEIGHT];
  const fit = Math.min(zoom, wishedHeight / height);
  const hasLabels = !isLarge && (!palette.isBinary || fit >= SMALLEST_LEGIBLE_SCALE);
  const leastScale = hasLabels && !palette.isBinary ? SMALLEST_LEGIBLE_SCALE : 0;
  const spoken =
    cellCount > MOST_SPOKEN_CELLS
      ? t('picture.largeGrid', size)
      : t('picture.grid', {
          ...size,
          cells: rows.map((row) => row.map((cell) => labelOf(cell) || '_').join(' ')).join('; '),
        });

  // Without labels, a grid of one colour does not say what it holds.
  const summary = !hasLabels && plain && describePlain(plain);

  function describePlain({ usual, exceptions }: PlainGrid): string {
    const [row = 0, column = 0] = exceptions.at(0) ?? [];
    const value = excerpt(labelOf(usual), LONGEST_LABEL);
    const first = { count: exceptions.length, row: row + 1, column: column + 1 };
    return t('picture.plainGrid', { ...size, ...first, value });
  }

  const frames = (regions: Region[], inset = 0) =>
    regions
      .map(([top, left, down, across]) => {
        const [wide, high] = [across * cellWidth - 2 * inset, down * CELL_HEIGHT - 2 * inset];
        return `M${left * cellWidth + inset} ${top * CELL_HEIGHT + inset}h${wide}v${high}h${-wide}z`;
      })
      .join('');
  const corners = faults
    .map(
      ([row, column, , across]) =>
        `M${(column + across) * cellWidth - 2} ${row * CELL_HEIGHT + 2}v10l-10-10z`,
    )
    .join('');

  function pick({ currentTarget, clientX, clientY }: MouseEvent): void {
    const box = currentTarget.getBoundingClientRect();
    onPick?.(
      Math.floor(((clientY - box.top) / box.height) * size.rows),
      Math.floor(((clientX - box.left) / box.width) * size.columns),
    );
  }

  return (
    <div className="max-w-full overflow-auto p-[3px]">
      <div
        role="img"
        aria-label={spoken}
        onClick={onPick && pick}
        style={{ width: width * fit, minWidth: Math.max(width * leastScale, LEAST_SIDE_PX) }}
        className="relative max-w-full"
      >
        {isLarge && (
          <GridCanvas rows={rows} palette={palette} isEnlarged={fit * CELL_HEIGHT >= 1} />
        )}
        <svg
          aria-hidden
          viewBox={`0 0 ${width} ${height}`}
          preserveAspectRatio="none"
          style={{ minHeight: LEAST_SIDE_PX, maxHeight: height * Math.max(fit, leastScale) }}
          className="relative w-full overflow-visible"
        >
          {!isLarge && <GridCells {...{ rows, palette, cellWidth, hasLabels, motion }} />}
          {isLarge && plain && <PlainGridMarks {...plain} {...size} palette={palette} />}
          <g
            fill="none"
            strokeLinejoin="round"
            className="pointer-events-none *:[vector-effect:non-scaling-stroke]"
          >
            <path d={frames(outlines)} strokeWidth={isLarge ? 0.75 : 2} className="stroke-cut" />
            <path d={frames(marks)} strokeWidth={8} className="stroke-surface" />
            <path d={frames(marks)} strokeWidth={3} className="stroke-ink" />
            <path d={frames(faults, 2)} strokeWidth={2} className="stroke-fault" />
            <path d={corners} className="fill-fault" />
          </g>
        </svg>
      </div>
      {summary && <p className="mt-1.5 max-w-56 text-xs text-muted">{summary}</p>}
    </div>
  );
}
