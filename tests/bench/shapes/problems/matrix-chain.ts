// Each row depends on the one before. No key says so, and a validator holds it.
import { edited, javascript, python } from '../code';
import { asLines, isTable, numbersOf, type Shape, sizeAt, within } from '../shape';

const chainOf = (sides: number[]) =>
  asLines([[sides.length - 1], ...sides.slice(1).map((side, index) => [sides[index], side])]);

const reference = javascript`
  const [n, ...sides] = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/).map(Number);
  const cost = Array.from({ length: n }, () => Array(n).fill(0));
  for (let i = n - 1; i >= 0; i--)
    for (let j = i + 1; j < n; j++) {
      cost[i][j] = Infinity;
      for (let k = i; k < j; k++) {
        const last = sides[2 * i] * sides[2 * k + 1] * sides[2 * j + 1];
        cost[i][j] = Math.min(cost[i][j], cost[i][k] + cost[k + 1][j] + last);
      }
    }
  console.log(cost[0][n - 1]);
`;

export default {
  statement: `Each line has the rows and columns of a matrix, which has as many rows as the one before
    has columns. Print the fewest multiplications that give their product.`,
  call: { mode: 'stdin' },
  input: {
    parameters: [
      { name: 'n', type: 'int', min: 1, max: 100 },
      { name: 'matrices', type: 'int[][]', size: ['n', 2], min: 1, max: 500 },
    ],
  },
  programs: {
    reference,
    validator: python`
      import sys
      rows = [line.split() for line in sys.stdin][1:]
      if any(before[1] != after[0] for before, after in zip(rows, rows[1:])):
          sys.exit('Two neighbours cannot be multiplied')
      sys.exit(42)
    `,
  },
  writtenTests: [chainOf([5, 4, 2, 7]), chainOf([3, 9]), chainOf([500, 1, 500])],
  randomTest: (dice, scale) => chainOf(dice.ints(sizeAt(scale, 100) + 1, 1, 500)),
  isValid(input) {
    const [[n], ...rows] = numbersOf(input);
    return (
      within(1, 100, n) &&
      isTable(rows, n, 2) &&
      within(1, 500, rows.flat()) &&
      rows.slice(1).every(([height], index) => height === rows[index][1])
    );
  },
  outsider: python`
    from functools import cache
    matrices = [tuple(map(int, input().split())) for _ in range(int(input()))]
    sides = [rows for rows, _ in matrices] + [matrices[-1][1]]
    @cache
    def cost(i, j):
        splits = (cost(i, k) + cost(k, j) + sides[i] * sides[k] * sides[j] for k in range(i + 1, j))
        return min(splits, default=0)
    print(cost(0, len(matrices)))
  `,
  wrong: [
    {
      mistake: 'fills the table from the top',
      failsOn: chainOf([2, 1, 2, 2]),
      code: edited(reference, 'let i = n - 1; i >= 0; i--', 'let i = 0; i < n; i++'),
    },
    {
      mistake: 'a billion stands for infinity',
      failsOn: chainOf(Array(11).fill(500)),
      code: edited(reference, 'Infinity', '1e9'),
    },
    {
      mistake: 'removes the largest inner side first',
      failsOn: chainOf([1, 2, 3, 2]),
      code: python`
        matrices = [tuple(map(int, input().split())) for _ in range(int(input()))]
        sides = [matrices[0][0]] + [columns for _, columns in matrices]
        total = 0
        while len(sides) > 2:
            k = max(range(1, len(sides) - 1), key=sides.__getitem__)
            total += sides[k - 1] * sides[k] * sides[k + 1]
            del sides[k]
        print(total)
      `,
    },
  ],
} satisfies Shape;
