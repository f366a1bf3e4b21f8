/** The ways in which inputs are filled when they are generated from an input spec. */
export const SHAPES = [
  'random',
  'few',
  'uniform',
  'oneOdd',
  'mostlyOne',
  'ascending',
  'descending',
  'checkerboard',
  'stripes',
  'blocks',
  'patches',
  'quadtree',
  'repeated',
  'nearlyRepeated',
] as const;
export type Shape = (typeof SHAPES)[number];
