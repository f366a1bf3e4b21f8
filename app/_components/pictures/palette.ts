// Cells keep their colours in both themes, because a statement may call a cell white.
import { type Cell, labelOf, type Rows } from './cells';

type Rgb = readonly [number, number, number];

export interface Palette {
  /** Only 0 and 1, which need no labels to be read. */
  isBinary: boolean;
  fillOf: (cell: Cell) => Rgb;
}

const INK = '#1a1e26';

/** Of a list, a tree or a graph, whose shape says more than a colour could. */
export const NODE_COLOURS = { background: '#e2e8ff', color: INK };

const WHITE: Rgb = [255, 255, 255];
const NAVY: Rgb = [40, 58, 140];
const LOWEST: Rgb = [240, 244, 255];
const HIGHEST: Rgb = [141, 163, 250];
const PASTELS: Rgb[] = [
  [253, 216, 130],
  [160, 208, 250],
  [176, 229, 176],
  [249, 185, 203],
  [205, 190, 250],
  [255, 196, 155],
  [150, 226, 219],
  [222, 230, 140],
  [236, 184, 240],
  [203, 211, 223],
  [224, 200, 172],
  [178, 190, 255],
  [255, 240, 178],
];

const isOne = (cell: Cell) => cell === 1 || cell === '1' || cell === true;
const isZero = (cell: Cell) => cell === 0 || cell === '0' || cell === false || cell === null;
const isNumber = (cell: Cell) => typeof cell === 'number' || typeof cell === 'bigint';

/** Two values are light and dark, numbers deepen as they grow, and each letter has a hue. */
export function paletteOf(rows: Rows): Palette {
  if (rows.every((row) => row.every((cell) => isZero(cell) || isOne(cell)))) {
    return { isBinary: true, fillOf: (cell) => (isOne(cell) ? NAVY : WHITE) };
  }
  let [least, most] = [Infinity, -Infinity];
  for (const row of rows) {
    for (const cell of row.filter(isNumber)) {
      least = Math.min(least, Number(cell));
      most = Math.max(most, Number(cell));
    }
  }
  function fillOf(cell: Cell): Rgb {
    if (cell === null) return WHITE;
    if (!isNumber(cell)) return PASTELS[(labelOf(cell).codePointAt(0) ?? 0) % PASTELS.length];
    const share = (Number(cell) - least) / (most - least) || 0;
    const mix = (channel: number) =>
      Math.round(LOWEST[channel] + (HIGHEST[channel] - LOWEST[channel]) * share);
    return [mix(0), mix(1), mix(2)];
  }
  return { isBinary: false, fillOf };
}

export function coloursOf(cell: Cell, palette: Palette): { background: string; color: string } {
  const fill = palette.fillOf(cell);
  return { background: `rgb(${fill.join(' ')})`, color: fill === NAVY ? '#ffffff' : INK };
}
