// A grid of characters with a rule that only a validator holds.
import { edited, javascript, python } from '../code';
import { argumentsOf, asArguments, isTable, type Shape, sizeAt, times, within } from '../shape';

const SIDE = { min: 1, max: 200 };
const boardOf = (...rows: string[]) => asArguments(rows.map((row) => [...row]));

const reference = javascript`
  function countBattleships(board) {
    function sink(r, c) {
      if (board[r]?.[c] !== 'X') return 0;
      board[r][c] = '.';
      for (const dr of [-1, 0, 1])
        for (const dc of [-1, 0, 1]) if (!dr || !dc) sink(r + dr, c + dc);
      return 1;
    }
    let ships = 0;
    board.forEach((row, r) => row.forEach((_, c) => (ships += sink(r, c))));
    return ships;
  }
`;

const bows = python`
  def countBattleships(board):
      def ship(r, c):
          return r >= 0 and c >= 0 and board[r][c] == 'X'
      cells = product(range(len(board)), range(len(board[0])))
      return sum(ship(r, c) and not ship(r - 1, c) and not ship(r, c - 1) for r, c in cells)
`;

export default {
  statement: 'Count the ships. Each is a straight run of X, and no two share a side.',
  call: { mode: 'function', name: 'countBattleships', returns: 'int' },
  input: {
    sizes: { rows: SIDE, columns: SIDE },
    parameters: [{ name: 'board', type: 'char[][]', size: ['rows', 'columns'], alphabet: '.X' }],
  },
  programs: {
    reference,
    validator: python`
      import json, sys
      board = json.load(sys.stdin)
      for upper, lower in zip(board, board[1:]):
          for c in range(len(upper) - 1):
              if (upper[c:c + 2] + lower[c:c + 2]).count('X') > 2:
                  sys.exit('A ship bends, or touches another')
      sys.exit(42)
    `,
  },
  writtenTests: [boardOf('XX..', '...X', '...X'), boardOf('.'), boardOf('X.XXX')],
  randomTest(dice, scale) {
    const [height, width] = [sizeAt(scale, 200), sizeAt(scale, 150)];
    const board = times(height, () => Array(width).fill('.'));
    for (let tries = (height * width) / 4; tries > 0; tries--) {
      const [top, left, isUpright] = [
        dice.int(0, height - 1),
        dice.int(0, width - 1),
        dice.int(0, 1),
      ];
      const cells = times(dice.int(1, 4), (at) =>
        isUpright ? [top + at, left] : [top, left + at],
      );
      const isClear = ([r, c]) =>
        board[r]?.[c] === '.' &&
        ![board[r - 1]?.[c], board[r + 1]?.[c], board[r][c - 1], board[r][c + 1]].includes('X');
      if (cells.every(isClear)) for (const [r, c] of cells) board[r][c] = 'X';
    }
    return asArguments(board);
  },
  isValid(input) {
    const [board] = argumentsOf(input);
    const [height, width] = [board.length, board[0].length];
    const isBend = (r, c) =>
      [board[r - 1]?.[c], board[r + 1]?.[c]].includes('X') &&
      [board[r][c - 1], board[r][c + 1]].includes('X');
    return (
      within(1, 200, [height, width]) &&
      isTable(board, height, width) &&
      board.every((row, r) =>
        row.every((cell, c) => cell === '.' || (cell === 'X' && !isBend(r, c))),
      )
    );
  },
  outsider: bows,
  wrong: [
    {
      mistake: 'index -1 wraps around',
      failsOn: boardOf('X.', '..', 'X.'),
      code: edited(bows, 'r >= 0 and c >= 0 and ', ''),
    },
    {
      mistake: 'joins ships that meet at a corner',
      failsOn: boardOf('X.', '.X'),
      code: edited(reference, 'if (!dr || !dc) ', ''),
    },
    {
      mistake: 'misses ships of one cell',
      failsOn: boardOf('X'),
      code: python`
        def countBattleships(board):
            lines = board + list(zip(*board))
            return sum(len(re.findall('XX+', ''.join(line))) for line in lines)
      `,
    },
  ],
} satisfies Shape;
