import clsx from 'clsx';
import { type ReactNode, useEffect, useRef } from 'react';
import { type Rows, widthOf } from './cells';
import type { Palette } from './palette';

interface GridCanvasProps {
  rows: Rows;
  palette: Palette;
  /** Whether a cell gets a pixel or more. Otherwise neighbours blend, rather than drop out. */
  isEnlarged: boolean;
}

/** One pixel a cell, stretched over its parent. */
export function GridCanvas({ rows, palette, isEnlarged }: GridCanvasProps): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const width = widthOf(rows);
  useEffect(() => {
    const image = new ImageData(width, rows.length);
    rows.forEach((cells, row) =>
      cells.forEach((cell, column) => {
        if (cell === null) return;
        const [red, green, blue] = palette.fillOf(cell);
        const offset = (row * width + column) * 4;
        image.data[offset] = red;
        image.data[offset + 1] = green;
        image.data[offset + 2] = blue;
        image.data[offset + 3] = 255;
      }),
    );
    canvas.current?.getContext('2d')?.putImageData(image, 0, 0);
  }, [rows, palette, width]);
  return (
    <canvas
      ref={canvas}
      width={width}
      height={rows.length}
      className={clsx(
        'absolute inset-0 size-full border',
        isEnlarged && '[image-rendering:pixelated]',
      )}
    />
  );
}
