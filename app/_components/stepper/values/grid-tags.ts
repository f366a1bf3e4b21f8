// Where the names of indices stand beside a grid.
import { CELL_HEIGHT } from '../../pictures/cells';
import type { Axis } from '../reading/shown-value';
import { isInView, TAG_HEIGHT, widthOfTag } from './marks';

export const LANE = TAG_HEIGHT + 2;

interface PlacedTag {
  text: string;
  x: number;
  y: number;
}

export function tagsOfRows(axis: Axis, left: number): PlacedTag[] {
  const ends = new Map<number, number>();
  return axis.pointers
    .filter(({ index }) => isInView(axis, index))
    .map(({ name, index }) => {
      const start = ends.get(index) ?? left;
      ends.set(index, start + widthOfTag(name) + 2);
      return {
        text: name,
        x: start + widthOfTag(name) / 2,
        y: (index - axis.from + 0.5) * CELL_HEIGHT,
      };
    });
}

/** Each takes the first lane in which it touches no other. */
export function tagsOfColumns(axis: Axis, cellWidth: number, top: number): PlacedTag[] {
  const tags: PlacedTag[] = [];
  for (const { name, index } of axis.pointers.filter(({ index }) => isInView(axis, index))) {
    const tag = { text: name, x: (index - axis.from + 0.5) * cellWidth, y: top + TAG_HEIGHT / 2 };
    const touches = ({ text, x, y }: PlacedTag) =>
      y === tag.y && Math.abs(x - tag.x) < (widthOfTag(text) + widthOfTag(name)) / 2;
    while (tags.some(touches)) tag.y += LANE;
    tags.push(tag);
  }
  return tags;
}
