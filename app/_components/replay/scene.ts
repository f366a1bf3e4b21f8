import type { Region, Replay } from '@/judge/contract/replay';
import type { Cell, Rows } from '../pictures/cells';
import type { Motion } from '../pictures/grid-cells';

/** What one frame shows, with all the frames before it applied. */
export interface Scene {
  rows: Rows;
  outlines: Region[];
  marks: Region[];
  /** Null if the tracer keeps no answer apart from the grid. */
  answer: string | null;
  motion: Motion;
}

export function startOf({ grid = [] }: Replay): Rows {
  return grid.map((row) => [...row]);
}

/** `start` comes back itself while no cell has changed, so that a large canvas is drawn once. */
export function sceneAt({ frames }: Replay, start: Rows, step: number): Scene {
  const played = frames.slice(0, step + 1);
  const changesCells = played.some(({ move, set }) => move ?? set);
  const rows = changesCells ? start.map((row) => [...row]) : start;
  const read = (row: number, column: number): Cell => rows.at(row)?.at(column) ?? null;
  function write(row: number, column: number, cell: Cell): void {
    if (column < (rows.at(row)?.length ?? 0)) rows[row][column] = cell;
  }

  let answer: string | null = null;
  let vanished: Motion['vanished'] = [];
  for (const { move = [], set = [], answer: replacement, append } of played) {
    const carried = move.map(([row, column]) => read(row, column));
    for (const [row, column] of move) write(row, column, null);
    move.forEach(([, , row, column], index) => write(row, column, carried[index]));
    vanished = set
      .filter(([, , cell]) => cell === null)
      .map(([row, column]) => [row, column, read(row, column)]);
    for (const change of set) write(...change);
    answer = replacement ?? answer;
    if (append !== undefined) answer = `${answer ?? ''}${append}`;
  }

  const { mark = [], move = [] } = frames[step];
  const outlines = played.flatMap(({ outline = [] }) => outline);
  return { rows, outlines, marks: mark, answer, motion: { id: step, moves: move, vanished } };
}
