// Several cases on stdin, each a simple graph.
import { cpp, edited, javascript, python } from '../code';
import {
  areDistinct,
  asLines,
  isTable,
  numbersOf,
  type Shape,
  sizeAt,
  times,
  within,
} from '../shape';

const reference = python`
  import sys
  lines = (map(int, line.split()) for line in sys.stdin)
  def splits(n, edges, near):
      side = {}
      for start in range(1, n + 1):
          if start in side: continue
          side[start], queue = 0, [start]
          for u in queue:
              for v in near[u]:
                  if v not in side:
                      side[v] = 1 - side[u]
                      queue.append(v)
      return all(side[u] != side[v] for u, v in edges if u in side)
  for _ in range(*next(lines)):
      n, m = next(lines)
      edges = [tuple(next(lines)) for _ in range(m)]
      near = [set() for _ in range(n + 1)]
      for u, v in edges:
          near[u].add(v)
          near[v].add(u)
      print('YES' if splits(n, edges, near) else 'NO')
`;

const keyOf = ([u, v]: number[]) => `${Math.min(u, v)} ${Math.max(u, v)}`;

export default {
  statement:
    'For each simple graph, print YES if two colours can tell all neighbours apart, or NO.',
  call: { mode: 'stdin' },
  input: {
    cases: { min: 1, max: 5 },
    parameters: [
      { name: 'n', type: 'int', min: 1, max: 5000 },
      { name: 'm', type: 'int', min: 0, max: 10_000, sameLine: true },
      {
        name: 'edges',
        type: 'int[][]',
        size: ['m', 2],
        graph: { nodes: 'n', from: 1, simple: true },
      },
    ],
  },
  programs: { reference },
  writtenTests: ['2\n3 2\n1 3\n2 3\n4 4\n1 2\n2 3\n3 4\n4 2\n', '1\n1 0\n'],
  randomTest(dice, scale) {
    const cases = times(dice.int(1, 5), () => {
      const n = sizeAt(scale, 5000);
      const pairs = times(dice.int(1, 2 * n), () => dice.ints(2, 1, n));
      const isSplit = dice.int(0, 1);
      const kept = pairs.filter(([u, v]) => (isSplit ? (u + v) % 2 : u !== v));
      const edges = new Map(kept.map((edge) => [keyOf(edge), edge]));
      return [[n, edges.size], ...edges.values()];
    });
    return asLines([[cases.length], ...cases.flat()]);
  },
  isValid(input) {
    const [[count], ...rows] = numbersOf(input);
    const cases = times(count, () => {
      const [n, m] = rows.shift()!;
      const edges = rows.splice(0, m);
      const isSimple = edges.every(areDistinct) && areDistinct(edges.map(keyOf));
      const fits = within(1, 5000, n) && m <= 10_000 && within(1, n, edges.flat());
      return isTable(edges, m, 2) && fits && isSimple;
    });
    return within(1, 5, count) && rows.length === 0 && cases.every(Boolean);
  },
  outsider: javascript`
    const numbers = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/).map(Number).reverse();
    for (let cases = numbers.pop(); cases > 0; cases--) {
      const n = numbers.pop(), parent = Array.from({ length: 2 * n + 1 }, (_, v) => v);
      const find = (v) => (parent[v] === v ? v : (parent[v] = find(parent[v])));
      let splits = true;
      for (let m = numbers.pop(); m > 0; m--) {
        const u = numbers.pop(), v = numbers.pop();
        if (find(u) === find(v)) splits = false;
        parent[find(u)] = find(v + n);
        parent[find(v)] = find(u + n);
      }
      console.log(splits ? 'YES' : 'NO');
    }
  `,
  wrong: [
    {
      mistake: 'looks only at what node 1 reaches',
      failsOn: '1\n4 3\n2 3\n3 4\n4 2\n',
      code: edited(reference, 'start in range(1, n + 1)', 'start in [1]'),
    },
    {
      mistake: 'looks only for triangles',
      failsOn: '1\n5 5\n1 2\n2 3\n3 4\n4 5\n5 1\n',
      code: edited(
        reference,
        'if splits(n, edges, near)',
        'if not any(near[u] & near[v] for u, v in edges)',
      ),
    },
    {
      mistake: 'the last node keeps its edges for the next case',
      failsOn: '2\n3 1\n1 3\n3 2\n1 2\n2 3\n',
      code: cpp`
        #include <bits/stdc++.h>
        using namespace std;
        vector<int> near[5001];
        int side[5001];
        bool paint(int u, int colour) {
            if (side[u]) return side[u] == colour;
            side[u] = colour;
            for (int v : near[u]) if (!paint(v, -colour)) return false;
            return true;
        }
        int main() {
            int cases, n, m, u, v;
            for (cin >> cases; cases-- && cin >> n >> m;) {
                while (m-- && cin >> u >> v) near[u].push_back(v), near[v].push_back(u);
                bool splits = true;
                for (u = 1; u <= n; u++) if (!side[u] && !paint(u, 1)) splits = false;
                puts(splits ? "YES" : "NO");
                memset(side, 0, sizeof side);
                for (u = 0; u < n; u++) near[u].clear();
            }
        }
      `,
    },
  ],
} satisfies Shape;
