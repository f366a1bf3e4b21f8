import type { ReactNode } from 'react';

/** A quadtree: x, y, side, and whether the square is filled. */
const SQUARES = [
  [0, 0, 11, true],
  [13, 0, 11, false],
  [0, 13, 11, false],
  [13, 13, 5, true],
  [19, 13, 5, false],
  [13, 19, 5, false],
  [19, 19, 5, true],
] as const;

export function Logo(): ReactNode {
  return (
    <svg viewBox="0 0 24 24" className="size-6 fill-accent" aria-hidden>
      {SQUARES.map(([x, y, side, filled]) => (
        <rect
          key={`${x},${y}`}
          x={x}
          y={y}
          width={side}
          height={side}
          rx={side / 4.5}
          opacity={filled ? 1 : 0.35}
        />
      ))}
    </svg>
  );
}
