import type { CSSProperties, ReactNode } from 'react';
import { excerpt } from '@/judge/contract/excerpt';
import { type Cell, CELL_HEIGHT, labelOf, LONGEST_LABEL, type Rows } from './cells';
import { coloursOf, type Palette } from './palette';

/** How the cells came to be where they are. A new `id` plays it. */
export interface Motion {
  id: number;
  /** From row, from column, to row, to column. */
  moves: [number, number, number, number][];
  vanished: [row: number, column: number, cell: Cell][];
}

interface GridCellsProps {
  rows: Rows;
  palette: Palette;
  cellWidth: number;
  hasLabels: boolean;
  motion?: Motion;
  /** The indices of its first cell, if it is a part of a larger grid. */
  corner?: [row: number, column: number];
}

/** The cells of a small grid, as SVG. */
export function GridCells({
  rows,
  palette,
  cellWidth,
  hasLabels,
  motion,
  corner: [top, left] = [0, 0],
}: GridCellsProps): ReactNode {
  const partAt = (row: number, column: number) => `${top + row} ${left + column}`;
  const box = (row: number, column: number) => ({
    x: column * cellWidth + 1,
    y: row * CELL_HEIGHT + 1,
    width: cellWidth - 2,
    height: CELL_HEIGHT - 2,
    rx: 4,
  });

  function draw(row: number, column: number, cell: Cell = null): ReactNode {
    if (cell === null) return null;
    const { background, color } = coloursOf(cell, palette);
    return (
      <g key={`${row} ${column}`} data-part={partAt(row, column)}>
        <rect {...box(row, column)} fill={background} className="stroke-muted/30" />
        {hasLabels && (
          <text
            x={(column + 0.5) * cellWidth}
            y={(row + 0.5) * CELL_HEIGHT}
            dy="0.35em"
            fill={color}
          >
            {cell === ' ' ? '␣' : excerpt(labelOf(cell), LONGEST_LABEL)}
          </text>
        )}
      </g>
    );
  }

  const arrivals = new Set(motion?.moves.map(([, , row, column]) => `${row} ${column}`));
  return (
    <g textAnchor="middle" className="font-mono text-[14px] font-medium">
      {rows.map((cells, row) =>
        cells.map((cell, column) =>
          cell === null || arrivals.has(`${row} ${column}`) ? (
            <rect
              key={`${row} ${column}`}
              data-part={partAt(row, column)}
              {...box(row, column)}
              className="fill-line/50"
            />
          ) : (
            draw(row, column, cell)
          ),
        ),
      )}
      <g key={motion?.id}>
        <g className="opacity-0 motion-safe:animate-vanish">
          {motion?.vanished.map((ghost) => draw(...ghost))}
        </g>
        {motion?.moves.map(([fromRow, fromColumn, row, column], index) => {
          const from = `${(fromColumn - column) * cellWidth}px ${(fromRow - row) * CELL_HEIGHT}px`;
          return (
            <g
              key={index}
              style={{ '--from': from } as CSSProperties}
              className="motion-safe:animate-arrive"
            >
              {draw(row, column, rows.at(row)?.at(column))}
            </g>
          );
        })}
      </g>
    </g>
  );
}
