// What the stepper adds to a picture. A change has a dot as well as a colour.
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { type Cell, labelOf, type Rows } from '../../pictures/cells';
import { type Palette, paletteOf } from '../../pictures/palette';
import type { Axis, ShownItem } from '../reading/shown-value';

export const CHANGED_TEXT = 'bg-cut/20 ring-1 ring-cut ring-inset';
export const CHANGED_FRAME =
  'relative border-cut! ring-2 ring-cut before:absolute before:-top-1.5 before:-left-1.5 before:size-2.5 before:rounded-full before:bg-cut';

export const TAG_HEIGHT = 16;
const TAG_CHARACTER_WIDTH = 6.7;

/** As an input's picture has it. Quotes stay where a string could be taken for something else. */
export function cellOf({ text, cell }: ShownItem, isCharacter = false): Cell {
  if (cell !== undefined) return cell;
  if (`${Number(text)}` === text && Number.isFinite(Number(text))) return Number(text);
  const character = /^(["'])(.)\1$/u.exec(text)?.[2];
  return character && (isCharacter || !/\d/.test(character)) ? character : { foreign: text };
}

/** A string takes its colour from its text, and not from its quotes. */
export function paletteFor(rows: Rows): Palette {
  const bare = (cell: Cell) =>
    typeof cell === 'number' ? cell : labelOf(cell).replace(/^["']|["']$/g, '');
  const palette = paletteOf(rows.map((cells) => cells.map(bare)));
  return { ...palette, fillOf: (cell) => palette.fillOf(bare(cell)) };
}

export function widthOfTag(text: string): number {
  return text.length * TAG_CHARACTER_WIDTH + 8;
}

/** The name of a pointer or an index in an SVG picture, around its centre. */
export function Tag({ x, y, text }: { x: number; y: number; text: string }): ReactNode {
  const width = widthOfTag(text);
  return (
    <g className="pointer-events-none">
      <rect
        x={x - width / 2}
        y={y - TAG_HEIGHT / 2}
        width={width}
        height={TAG_HEIGHT}
        rx={4}
        className="fill-accent"
      />
      <text x={x} y={y} dy="0.35em" className="fill-on-accent text-[11px] font-semibold">
        {text}
      </text>
    </g>
  );
}

interface ChangeMarkProps {
  x: number;
  y: number;
  width: number;
  height: number;
  rx: number;
}

export function ChangeMark(box: ChangeMarkProps): ReactNode {
  const inset = box.rx / 4;
  return (
    <g className="pointer-events-none">
      <rect {...box} fill="none" strokeWidth={3} className="stroke-cut" />
      <circle cx={box.x + inset} cy={box.y + inset} r={5} className="fill-cut" />
    </g>
  );
}

export function isInView({ from, to }: Axis, index: number): boolean {
  return index >= from && index < to;
}

/** Says what a picture leaves out: indices that it has no place for, and the rest of a large value. */
export function AxesCaption({ axes, children }: { axes: Axis[]; children?: ReactNode }): ReactNode {
  const t = useTranslations('stepper');
  const unseen = axes.flatMap((axis) =>
    axis.pointers
      .filter(({ index }) => !isInView(axis, index))
      .map(({ name, index }) => ({
        text: `${name} = ${index}`,
        isOutside: index < 0 || index >= axis.length,
      })),
  );
  const [outside, further] = [true, false].map((wanted) =>
    [
      ...new Set(unseen.filter(({ isOutside }) => isOutside === wanted).map(({ text }) => text)),
    ].join(', '),
  );
  const isPart = axes.some(({ from, to, length }) => to - from < length);
  return (
    <div className="space-y-0.5 pl-1 text-xs text-muted empty:hidden">
      {outside && <p>{t('outside', { pointers: outside })}</p>}
      {isPart && (
        <p>
          {t('partOf', { size: axes.map(({ length }) => length).join(' × ') })} {further}
        </p>
      )}
      {children}
    </div>
  );
}
