// Geometry. No key says that two points differ, so the reference asserts it.
import { cpp, edited, javascript, python } from '../code';
import { asLines, isTable, numbersOf, type Shape, sizeAt, times, within } from '../shape';

const reference = python`
  (a, b), (c, d) = [sorted([(p[0], p[1]), (p[2], p[3])])
                    for p in ([*map(int, input().split())] for _ in range(2))]
  assert a != b and c != d
  def turn(p, q, r):
      return (q[0] - p[0]) * (r[1] - p[1]) - (q[1] - p[1]) * (r[0] - p[0])
  if turn(a, b, c) == turn(a, b, d) == 0:
      print(int(a <= d and c <= b))
  else:
      print(int(turn(a, b, c) * turn(a, b, d) <= 0 and turn(c, d, a) * turn(c, d, b) <= 0))
`;

export default {
  statement: `Each of two lines has the ends of a segment, x1 y1 x2 y2, which differ. Print 1 if the
    segments share a point, or 0.`,
  call: { mode: 'stdin' },
  input: { parameters: [{ name: 'segments', type: 'int[][]', size: [2, 4], min: -1e6, max: 1e6 }] },
  programs: { reference },
  writtenTests: ['1 1 5 5\n1 5 5 1\n', '1 1 5 5\n5 5 3 3\n', '0 0 4 0\n0 1 4 1\n'],
  randomTest(dice, scale) {
    const reach = sizeAt(scale, 1e6);
    return asLines(times(2, () => dice.ints(4, -reach, reach)));
  },
  isValid(input) {
    const rows = numbersOf(input);
    const hasLength = ([x1, y1, x2, y2]) => x1 !== x2 || y1 !== y2;
    return isTable(rows, 2, 4) && within(-1e6, 1e6, rows.flat()) && rows.every(hasLength);
  },
  outsider: javascript`
    const [ax, ay, bx, by, cx, cy, dx, dy] = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/).map(Number);
    const [r, s, gap] = [[bx - ax, by - ay], [dx - cx, dy - cy], [cx - ax, cy - ay]];
    const cross = (p, q) => p[0] * q[1] - p[1] * q[0];
    const along = (p) => (p[0] * r[0] + p[1] * r[1]) / (r[0] * r[0] + r[1] * r[1]);
    const ends = [along(gap), along([dx - ax, dy - ay])];
    const meet = cross(r, s)
      ? [s, r].map((p) => cross(gap, p) / cross(r, s)).every((t) => t >= 0 && t <= 1)
      : cross(gap, r) === 0 && Math.min(...ends) <= 1 && Math.max(...ends) >= 0;
    console.log(meet ? 1 : 0);
  `,
  wrong: [
    {
      mistake: 'segments on one line always meet',
      failsOn: '0 0 1 1\n2 2 3 3\n',
      code: edited(reference, 'int(a <= d and c <= b)', '1'),
    },
    {
      mistake: 'on one line, it compares only x',
      failsOn: '0 0 0 1\n0 2 0 3\n',
      code: edited(reference, 'a <= d and c <= b', 'a[0] <= d[0] and c[0] <= b[0]'),
    },
    {
      mistake: 'the product of two turns overflows',
      failsOn: '-30000 0 30000 0\n0 -60000 0 60000\n',
      code: cpp`
        #include <bits/stdc++.h>
        using namespace std;
        using Point = pair<long long, long long>;
        long long turn(Point p, Point q, Point r) {
            return (q.first - p.first) * (r.second - p.second) - (q.second - p.second) * (r.first - p.first);
        }
        int main() {
            Point a, b, c, d;
            for (Point* p : {&a, &b, &c, &d}) cin >> p->first >> p->second;
            long long one = turn(a, b, c) * turn(a, b, d), other = turn(c, d, a) * turn(c, d, b);
            if (one == 0 && other == 0) cout << (min(a, b) <= max(c, d) && min(c, d) <= max(a, b));
            else cout << (one <= 0 && other <= 0);
        }
      `,
    },
  ],
} satisfies Shape;
