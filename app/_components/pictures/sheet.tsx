import clsx from 'clsx';
import type { ReactNode } from 'react';
import { excerpt } from '@/judge/contract/excerpt';
import { LONGEST_LABEL, NODE_HEIGHT } from './cells';
import { NODE_COLOURS } from './palette';

const SMALLEST_LEGIBLE_SCALE = 0.75;
/** A picture within this fits a phone. A larger one may scroll, which a keyboard must be able to do. */
const LARGEST_STILL_SIDE = 280;

interface SheetProps {
  /** What a screen reader says in its place. */
  spoken: string;
  width: number;
  height: number;
  children: ReactNode;
}

/** An SVG picture that shrinks to its place while it stays legible, and then scrolls. */
export function Sheet({ spoken, width, height, children }: SheetProps): ReactNode {
  return (
    <div
      role="img"
      aria-label={spoken}
      tabIndex={Math.max(width, height) > LARGEST_STILL_SIDE ? 0 : undefined}
      className="max-h-120 w-fit max-w-full overflow-auto"
    >
      <svg
        aria-hidden
        viewBox={`0 0 ${width} ${height}`}
        textAnchor="middle"
        style={{ width, minWidth: width * SMALLEST_LEGIBLE_SCALE }}
        className="max-w-full font-mono"
      >
        {children}
      </svg>
    </div>
  );
}

interface NodeShapeProps {
  x: number;
  y: number;
  width: number;
  height?: number;
  /** Null where only the other answer has a node. */
  label: string | null;
  isMarked?: boolean;
  isDimmed?: boolean;
  /** Names it to a `Pickable` around the picture. */
  part?: string;
}

/** A node of a tree or a graph, around its centre. */
export function NodeShape({
  x,
  y,
  width,
  height = NODE_HEIGHT,
  label,
  isMarked,
  isDimmed,
  part,
}: NodeShapeProps): ReactNode {
  const box = (outset: number) => ({
    x: x - width / 2 - outset,
    y: y - height / 2 - outset,
    width: width + 2 * outset,
    height: height + 2 * outset,
    rx: height / 2 + outset,
  });
  if (label === null)
    return (
      <rect
        {...box(-1)}
        data-part={part}
        strokeWidth={2}
        strokeDasharray="5 3"
        className="fill-surface stroke-fault"
      />
    );
  return (
    <g data-part={part}>
      {isMarked && <rect {...box(3)} strokeWidth={2} className="fill-surface stroke-fault" />}
      <rect
        {...box(-0.5)}
        fill={NODE_COLOURS.background}
        strokeDasharray={isDimmed ? '3 2' : undefined}
        className={
          isDimmed ? 'fill-surface stroke-muted' : isMarked ? 'stroke-fault' : 'stroke-muted/40'
        }
      />
      <text
        x={x}
        y={y}
        dy="0.35em"
        fill={NODE_COLOURS.color}
        className={clsx('text-[14px] font-medium', isDimmed && 'fill-muted')}
      >
        {excerpt(label, LONGEST_LABEL)}
      </text>
    </g>
  );
}
