import type { ReactNode } from 'react';
import { CELL_HEIGHT } from './cells';
import { coloursOf, type Palette } from './palette';
import type { PlainGrid } from './plain-grid';

const MOST_GUIDE_LINES = 32;

interface PlainGridMarksProps extends PlainGrid {
  rows: number;
  columns: number;
  palette: Palette;
}

function guidesOf(cells: number): number[] {
  const step = 2 ** Math.ceil(Math.log2(Math.max(1, cells / MOST_GUIDE_LINES)));
  return Array.from({ length: Math.ceil(cells / step) }, (_, index) => index * step * CELL_HEIGHT);
}

/** Over a large grid of nearly one value: lines that show it is a grid, and a dot on each other cell. */
export function PlainGridMarks({
  rows,
  columns,
  exceptions,
  palette,
}: PlainGridMarksProps): ReactNode {
  const guides = [
    ...guidesOf(rows).map((y) => `M0 ${y}h${columns * CELL_HEIGHT}`),
    ...guidesOf(columns).map((x) => `M${x} 0v${rows * CELL_HEIGHT}`),
  ];
  return (
    <g strokeLinecap="round" className="[&_path]:[vector-effect:non-scaling-stroke]">
      <path d={guides.join('')} className="stroke-muted/30" />
      {exceptions.map(([row, column, cell]) => {
        const dot = `M${(column + 0.5) * CELL_HEIGHT} ${(row + 0.5) * CELL_HEIGHT}h1`;
        return (
          <g key={dot}>
            <path d={dot} strokeWidth={8} className="stroke-cut" />
            <path d={dot} strokeWidth={4} stroke={coloursOf(cell, palette).background} />
          </g>
        );
      })}
    </g>
  );
}
