// The ways in which inputs are filled when they are generated from an input spec.

/** They say what the numbers and characters are, and so apply to any input. */
export const CELL_SHAPES = [
  'random',
  'small',
  'few',
  'uniform',
  'least',
  'greatest',
  'extremes',
  'oneOdd',
  'mostlyOne',
  'ascending',
  'descending',
  'sorted',
  'nearlySorted',
  'rotated',
  'mountain',
  'shuffled',
  'palindrome',
  'balanced',
  'checkerboard',
  'stripes',
  'blocks',
  'patches',
  'quadtree',
  'repeated',
  'nearlyRepeated',
] as const;

/** They say how the parts of a graph, a tree, intervals or calls hang together. */
const STRUCTURE_SHAPES = [
  'path',
  'star',
  'cycle',
  'tree',
  'complete',
  'disconnected',
  'zigzag',
  'touching',
  'nested',
  'runs',
] as const;

export const SHAPES = [...CELL_SHAPES, ...STRUCTURE_SHAPES] as const;
export type CellShape = (typeof CELL_SHAPES)[number];
export type Shape = (typeof SHAPES)[number];
