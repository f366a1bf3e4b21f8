// Ways to fill a grid. Uniformly random cells rarely repeat, line up or cascade, and faults hide there.
import type { CellShape } from '../../contract/shapes';
import type { Cell, Domain } from '../domain';
import type { Random } from '../random';

export interface Canvas {
  rows: number;
  columns: number;
  domain: Domain;
  /** A few distinct values of the domain. */
  palette: Cell[];
  random: Random;
}

/** Called once for each cell, row by row. */
type Paint = (row: number, column: number) => Cell;
type Pattern = (canvas: Canvas) => Paint;

export function pickPalette(domain: Domain, random: Random): Cell[] {
  const wanted = random.pick([2, 2, 2, 3, 3, 4, 6]);
  const palette = new Set<Cell>();
  const draw = random.pick([
    () => random.pick(domain.notable),
    () => domain.nth(random.below(wanted + 1)),
    () => (random.chance(0.5) ? random.pick(domain.notable) : domain.any(random)),
  ]);
  for (let tries = 0; tries < 20 && palette.size < wanted; tries++) palette.add(draw());
  return [...palette];
}

function remembering(paint: Paint): Paint {
  const cells = new Map<number, Cell>();
  return (row, column) => {
    const place = row * 2 ** 21 + column;
    if (!cells.has(place)) cells.set(place, paint(row, column));
    return cells.get(place) as Cell;
  };
}

/** Changes one cell, most often on an edge or in a corner. */
function withOddCell({ rows, columns, palette, random }: Canvas, paint: Paint): Paint {
  const [oddRow, oddColumn] = [rows, columns].map((size) =>
    random.pick([0, size - 1, size - 1, size >> 1, random.below(size)]),
  );
  return (row, column) => {
    const cell = paint(row, column);
    return row === oddRow && column === oddColumn
      ? (palette.find((other) => other !== cell) ?? cell)
      : cell;
  };
}

const few: Pattern =
  ({ palette, random }) =>
  () =>
    random.pick(palette);
const uniform: Pattern =
  ({ palette }) =>
  () =>
    palette[0];

const blocks: Pattern = (canvas) => {
  const side =
    canvas.random.pick([
      2,
      2,
      2,
      4,
      Math.ceil(canvas.columns / 4),
      Math.ceil(canvas.columns / 2),
    ]) || 1;
  const [down, right] = canvas.random.pick([
    [0, 0],
    [0, 0],
    [1, 0],
    [0, 1],
  ]);
  const paint = remembering(few(canvas));
  return (row, column) =>
    paint(Math.floor((row + down) / side), Math.floor((column + right) / side));
};

const repeated: Pattern = (canvas) => {
  const parts = canvas.random.pick([2, 2, 4]);
  const [height, width] = [canvas.rows, canvas.columns].map((size) => Math.ceil(size / parts));
  const paint = remembering(
    canvas.random.pick([few, quadtree])({ ...canvas, rows: height, columns: width }),
  );
  return (row, column) => paint(row % height, column % width);
};

const quadtree: Pattern = ({ rows, columns, palette, random }) => {
  const splitChance = random.pick([0.5, 0.7, 0.9]);
  type Region = Cell | Region[];
  const grow = (side: number, chance: number): Region =>
    side > 1 && random.chance(chance)
      ? [0, 1, 2, 3].map(() => grow(side / 2, splitChance))
      : random.pick(palette);
  const wholeSide = 2 ** Math.ceil(Math.log2(Math.max(rows, columns, 1)));
  const whole = grow(Math.min(wholeSide, 1024), 1);
  return (row, column) => {
    let region = whole;
    for (let half = wholeSide / 2; Array.isArray(region); half /= 2) {
      region = region[(row & half ? 2 : 0) + (column & half ? 1 : 0)];
    }
    return region;
  };
};

/** Small squares of one value on a background of many: they vanish, and bring others together. */
const patches: Pattern = (canvas) => {
  const { rows, columns, domain, palette, random } = canvas;
  const patched = new Map<number, Cell>();
  for (let left = 1 + random.below(Math.min((rows * columns) / 3, 500)); left > 0; left--) {
    const [top, start, gap, cell] = [
      random.below(rows),
      random.below(columns),
      random.pick([1, 1, 3]),
      random.pick(palette),
    ];
    for (const row of [top, top + gap])
      for (const column of [start, start + 1]) patched.set(row * (columns + 1) + column, cell);
  }
  return (row, column) => patched.get(row * (columns + 1) + column) ?? domain.any(random);
};

export const GRID_PATTERNS = {
  few,
  checkerboard:
    ({ palette }) =>
    (row, column) =>
      palette[(row + column) % Math.min(palette.length, 2)],
  oneOdd: (canvas) => withOddCell(canvas, uniform(canvas)),
  uniform,
  random:
    ({ domain, random }) =>
    () =>
      domain.any(random),
  ascending:
    ({ domain, columns }) =>
    (row, column) =>
      domain.nth(row * columns + column),
  quadtree,
  repeated,
  blocks,
  patches,
  mostlyOne: ({ palette, random }) => {
    const otherChance = random.pick([0.05, 0.15, 0.3]);
    return () => (random.chance(otherChance) ? random.pick(palette) : palette[0]);
  },
  nearlyRepeated: (canvas) => withOddCell(canvas, repeated(canvas)),
  stripes: ({ palette, random }) => {
    const [byRow, width] = [random.chance(0.5), random.between(1, 2)];
    return (row, column) => palette[Math.floor((byRow ? row : column) / width) % palette.length];
  },
  descending:
    ({ domain, rows, columns }) =>
    (row, column) =>
      domain.nth((rows - row) * columns - column - 1),
  least:
    ({ domain }) =>
    () =>
      domain.least,
  greatest:
    ({ domain }) =>
    () =>
      domain.greatest,
  extremes:
    ({ domain, random }) =>
    () =>
      random.chance(0.5) ? domain.least : domain.greatest,
} satisfies Partial<Record<CellShape, Pattern>>;
