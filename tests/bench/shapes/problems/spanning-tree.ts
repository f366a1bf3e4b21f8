// A weighted graph on stdin. The spec leaves out that it is connected, as every test is.
import { cpp, edited, python } from '../code';
import { asLines, isTable, numbersOf, type Shape, sizeAt, times, within } from '../shape';

const kruskal = python`
  import sys
  (n, m), *edges = [tuple(map(int, line.split())) for line in sys.stdin]
  parent = list(range(n + 1))
  def find(v):
      while parent[v] != v:
          parent[v] = parent[parent[v]]
          v = parent[v]
      return v
  total = 0
  for u, v, weight in sorted(edges, key=lambda edge: edge[2]):
      if find(u) != find(v):
          parent[find(u)] = find(v)
          total += weight
  print(total)
`;

const prim = cpp`
  #include <bits/stdc++.h>
  using namespace std;
  int main() {
      int n, m;
      scanf("%d %d", &n, &m);
      vector<vector<pair<int, int>>> near(n + 1);
      for (int u, v, w; m-- && scanf("%d %d %d", &u, &v, &w);)
          near[u].push_back({-w, v}), near[v].push_back({-w, u});
      vector<bool> joined(n + 1);
      priority_queue<pair<int, int>> offers;
      long long total = 0;
      for (offers.push({0, 1}); !offers.empty();) {
          auto [gain, v] = offers.top();
          offers.pop();
          if (joined[v]) continue;
          joined[v] = true;
          total -= gain;
          for (auto offer : near[v]) offers.push(offer);
      }
      cout << total << endl;
  }
`;

export default {
  statement: `Print the least weight of a spanning tree of a connected graph, which may have loops
    and repeated edges.`,
  call: { mode: 'stdin' },
  input: {
    parameters: [
      { name: 'n', type: 'int', min: 2, max: 10_000 },
      { name: 'm', type: 'int', min: 1, max: 30_000, sameLine: true },
      {
        name: 'edges',
        type: 'int[][]',
        size: ['m', 3],
        min: -1e6,
        max: 1e6,
        graph: { nodes: 'n', from: 1 },
      },
    ],
  },
  programs: { reference: kruskal },
  writtenTests: ['3 3\n1 2 1\n2 3 2\n1 3 3\n', '2 1\n2 1 -5\n', '2 3\n1 1 0\n1 2 4\n2 1 3\n'],
  randomTest(dice, scale) {
    const n = sizeAt(scale, 10_000);
    const tree = times(n - 1, (index) => [index + 2, dice.int(1, index + 1)]);
    const edges = dice.shuffled([...tree, ...times(dice.int(0, 2 * n), () => dice.ints(2, 1, n))]);
    return asLines([[n, edges.length], ...edges.map((ends) => [...ends, dice.int(-1e6, 1e6)])]);
  },
  isValid(input) {
    const [[n, m], ...edges] = numbersOf(input);
    const isEdge = ([u, v, weight]) => within(1, n, [u, v]) && within(-1e6, 1e6, weight);
    if (!within(2, 10_000, n) || m > 30_000 || !isTable(edges, m, 3) || !edges.every(isEdge))
      return false;
    const near = times(n + 1, (): number[] => []);
    for (const [u, v] of edges) {
      near[u].push(v);
      near[v].push(u);
    }
    const reached = new Set([1]);
    for (const node of reached) for (const next of near[node]) reached.add(next);
    return reached.size === n;
  },
  outsider: prim,
  wrong: [
    {
      mistake: 'joins a node and not its root',
      failsOn: '3 3\n1 2 1\n1 3 2\n2 3 3\n',
      code: edited(kruskal, 'parent[find(u)] = find(v)', 'parent[u] = find(v)'),
    },
    {
      mistake: 'a repeated edge replaces the earlier one',
      failsOn: '2 2\n1 2 1\n1 2 5\n',
      code: edited(kruskal, 'sorted(edges,', 'sorted({edge[:2]: edge for edge in edges}.values(),'),
    },
    {
      mistake: 'the total overflows, from 2,148 edges on',
      failsOn: asLines([[2200, 2199], ...times(2199, (index) => [1, index + 2, 1e6])]),
      code: edited(prim, 'long long total', 'int total'),
    },
  ],
} satisfies Shape;
