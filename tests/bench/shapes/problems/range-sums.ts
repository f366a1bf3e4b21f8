// Commands on stdin, whose words are numbers.
import { cpp, edited, javascript, python } from '../code';
import { asLines, isTable, numbersOf, type Shape, sizeAt, times, within } from '../shape';

const VALUE = { min: -1e9, max: 1e9 };

const fenwick = javascript`
  const lines = require('fs').readFileSync(0, 'utf8').trim().split('\n');
  const [[n], values, ...commands] = lines.map((line) => line.split(' ').map(Number));
  const tree = Array(n + 1).fill(0), answers = [];
  const add = (i, x) => { for (; i <= n; i += i & -i) tree[i] += x; };
  const prefix = (i) => (i ? tree[i] + prefix(i & (i - 1)) : 0);
  values.forEach((x, i) => add(i + 1, x));
  for (const [kind, a, b] of commands) {
    if (kind === 2) answers.push(prefix(b) - prefix(a - 1));
    else { add(a, b - values[a - 1]); values[a - 1] = b; }
  }
  console.log(answers.join('\n'));
`;

const blocks = cpp`
  #include <cstdio>
  long long values[20001], blocks[200];
  void set(int i, int x) { blocks[i / 128] += x - values[i]; values[i] = x; }
  int main() {
      int n, q, kind, a, b;
      scanf("%d %d", &n, &q);
      for (int i = 1; i <= n; i++) scanf("%d", &b), set(i, b);
      while (q-- && scanf("%d %d %d", &kind, &a, &b)) {
          if (kind == 1) { set(a, b); continue; }
          long long sum = 0;
          while (a <= b)
              if (a % 128 == 0 && a + 127 <= b) sum += blocks[a / 128], a += 128;
              else sum += values[a++];
          printf("%lld\n", (long long)sum);
      }
  }
`;

export default {
  statement: '"1 i x" sets value i to x. "2 l r" prints the sum of values l to r, where l ≤ r.',
  call: { mode: 'stdin' },
  input: {
    parameters: [
      { name: 'n', type: 'int', min: 1, max: 20_000 },
      { name: 'q', type: 'int', min: 1, max: 20_000, sameLine: true },
      { name: 'values', type: 'int[]', size: ['n'], ...VALUE },
      {
        name: 'commands',
        type: 'string[]',
        size: ['q'],
        commands: [
          {
            word: '1',
            parameters: [
              { name: 'i', min: 1, max: 'n' },
              { name: 'x', ...VALUE },
            ],
          },
          {
            word: '2',
            parameters: [
              { name: 'l', min: 1, max: 'n' },
              { name: 'r', min: 'l', max: 'n' },
            ],
          },
        ],
      },
    ],
  },
  programs: { reference: fenwick },
  writtenTests: ['4 3\n1 2 3 4\n2 1 3\n1 2 -7\n2 2 4\n', '1 1\n5\n2 1 1\n'],
  randomTest(dice, scale) {
    const n = sizeAt(scale, 20_000);
    const commands = times(n, () =>
      dice.int(0, 1) ? [1, dice.int(1, n), dice.int(-1e9, 1e9)] : [2, ...dice.twoOf(1, n)],
    );
    return asLines([[n, n], dice.ints(n, -1e9, 1e9), ...commands]);
  },
  isValid(input) {
    const [[n, q], values, ...commands] = numbersOf(input);
    const isAllowed = ([kind, a, b]) =>
      within(1, n, a) && (kind === 1 ? within(-1e9, 1e9, b) : kind === 2 && within(a, n, b));
    return (
      within(1, 20_000, [n, q]) &&
      values.length === n &&
      within(-1e9, 1e9, values) &&
      isTable(commands, q, 3) &&
      commands.every(isAllowed)
    );
  },
  outsider: blocks,
  wrong: [
    {
      mistake: 'forgets the value that it set',
      failsOn: '1 3\n0\n1 1 5\n1 1 5\n2 1 1\n',
      code: edited(fenwick, ' values[a - 1] = b;', ''),
    },
    {
      mistake: 'the sum overflows',
      failsOn: '3 1\n1000000000 1000000000 1000000000\n2 1 3\n',
      code: edited(blocks, 'long long sum', 'int sum'),
    },
    {
      mistake: 'a segment tree of 2n nodes',
      failsOn: '6 1\n1 1 1 1 1 1\n2 1 6\n',
      code: python`
        import sys
        (n, q), values, *commands = [list(map(int, line.split())) for line in sys.stdin]
        tree = [0] * (2 * n)
        def put(i, x, node=1, low=1, high=n):
            mid = (low + high) // 2
            if low < high:
                put(i, x, *((2 * node, low, mid) if i <= mid else (2 * node + 1, mid + 1, high)))
            tree[node] = x if low == high else tree[2 * node] + tree[2 * node + 1]
        def total(l, r, node=1, low=1, high=n):
            if r < low or high < l: return 0
            if l <= low and high <= r: return tree[node]
            mid = (low + high) // 2
            return total(l, r, 2 * node, low, mid) + total(l, r, 2 * node + 1, mid + 1, high)
        for i, x in enumerate(values, 1): put(i, x)
        for kind, a, b in commands:
            if kind == 1: put(a, b)
            else: print(total(a, b))
      `,
    },
  ],
} satisfies Shape;
