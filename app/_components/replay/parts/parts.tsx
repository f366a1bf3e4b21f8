import { type ReactNode, useMemo } from 'react';
import type { Frame } from '@/judge/contract/replay';
import { cellWidthOf } from '../../pictures/cells';
import { type Palette, paletteOf } from '../../pictures/palette';
import { widthOfTag } from '../../stepper/values/marks';
import { PartFigure } from './part-figure';
import { cellsOf } from './shown';

/** For the first part of all frames, the second and so on, so that cells keep their colour and place. */
function looksOf(frames: Frame[]): { palette: Palette; cellWidth: number }[] {
  const count = Math.max(...frames.map(({ parts = [] }) => parts.length));
  return Array.from({ length: count }, (_, position) => {
    const parts = frames.flatMap((frame) => frame.parts?.at(position) ?? []);
    const widths = parts.map((part) => {
      const names = Object.keys(('pointers' in part && part.pointers) || {});
      return Math.max(cellWidthOf([cellsOf(part)]), ...names.map(widthOfTag));
    });
    return { palette: paletteOf(parts.map(cellsOf)), cellWidth: Math.max(...widths) };
  });
}

/** The parts of a frame, or of the last one before it that has any. */
export function Parts({ frames, step }: { frames: Frame[]; step: number }): ReactNode {
  const looks = useMemo(() => looksOf(frames), [frames]);
  const shown = frames.findLast(({ parts }, index) => parts && index <= step)?.parts;
  return shown?.map((part, index) => <PartFigure key={index} part={part} {...looks[index]} />);
}
