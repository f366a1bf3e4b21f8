// Wrong solutions that were written after the search was finished. Do not tune the search on them.
import { faulty } from '../../support/faulty';

const inProblem =
  (problem) =>
  (name, file, edit, hinted = false) => ({ name, hinted, ...faulty(problem, file, edit) });
const [rotate, paper, quadtree, blocks] = [
  'rotate-image',
  'colored-paper',
  'decompression',
  'friends-4-block',
].map(inProblem);

export const HELD_OUT_SET = [
  rotate('a shallow copy', 'copy-and-write-back.js', ['(cells) => [...cells]', '(cells) => cells']),
  rotate('zero taken for unset', 'copy-and-write-back.js', [
    '= original[row][column]',
    '= original[row][column] || matrix[column][n - 1 - row]',
  ]),
  rotate('the name rebound', 'reverse-and-zip.py', ['matrix[:] =', 'matrix ='], true),
  rotate('a cell in a char', 'swap-rows.c', ['int cell =', 'signed char cell =']),
  rotate('each pair swapped twice', 'flip-and-transpose.cpp', ['column = row + 1', 'column = 0']),
  rotate('at most eight rings', 'ring-by-ring.java', [
    'ring < matrix.length / 2',
    'ring < Math.min(matrix.length / 2, 8)',
  ]),
  rotate(
    'counter-clockwise',
    'columns-as-rows.swift',
    [
      'original.indices.map { column in original.reversed().map',
      'original.indices.reversed().map { column in original.map',
    ],
    true,
  ),
  paper('a side of one digit', 'count-blue-cells.java', [
    'Integer.parseInt(reader.readLine())',
    "reader.readLine().charAt(0) - '0'",
  ]),
  paper('a stack of 12', 'explicit-stack.js', [
    '    const half = size / 2;',
    '    const half = size / 2;\n    if (pending.length > 12) continue;',
  ]),
  paper('a nearly blue square', 'sum-each-square.py', [
    'blue_cells == size * size',
    'blue_cells / (size * size) > 0.999',
  ]),
  paper('rows of 100', 'compare-with-first.c', ['paper[128][128]', 'paper[164][100]']),
  paper('four blue pieces taken for one', 'merge-quarters.cpp', [
    'if (total.white == 0)',
    'if (total.white == 0 || total.blue == 4)',
  ]),
  paper('counts swapped', 'slices.swift', ['$0 == "1" ? 1 : 0', '$0 == "1" ? 0 : 1'], true),
  quadtree('only white merges', 'level-by-level.py', ['("0000", "1111")', '("0000",)']),
  quadtree('the first row decides', 'copy-quarters.js', [
    'JSON.stringify(image) === JSON.stringify(plain)',
    'JSON.stringify(image[0]) === JSON.stringify(plain[0])',
  ]),
  quadtree('an offset in a short', 'shared-buffer.cpp', [
    'const auto start',
    'const unsigned short start',
  ]),
  quadtree(
    'quarters by column',
    'write-and-retract.c',
    [
      'top + quarter / 2 * half, left + quarter % 2 * half',
      'top + quarter % 2 * half, left + quarter / 2 * half',
    ],
    true,
  ),
  quadtree('large regions sampled', 'string-builder.java', [
    'column < left + size; column++',
    'column < left + size; column += size > 64 ? 2 : 1',
  ]),
  quadtree('any run of four merges', 'join-quarters.swift', [
    'quarters == "0000" ? "0"',
    'quarters.hasSuffix("0000") ? "0"',
  ]),
  blocks('Z marks an empty cell', 'two-boards.cpp', ["kEmpty = '.'", "kEmpty = 'Z'"]),
  blocks('at most five rounds', 'rebuild-columns.js', [
    'while (true) {',
    'for (let round = 0; ; round++) {\n    if (round === 5) return removed;',
  ]),
  blocks('gravity upwards', 'column-strings.py', ['zip(*reversed(board))', 'zip(*board)']),
  blocks('three of four cells compared', 'mark-and-sink.c', [
    ' || board[row + 1][column + 1] != block',
    '',
  ]),
  blocks('a count in a byte', 'column-builders.java', [
    'return removed;',
    'return (byte) removed;',
  ]),
  blocks('cells numbered by n', 'filter-columns.swift', [
    'let cell = column * m + height',
    'let cell = column * n + height',
  ]),
];
