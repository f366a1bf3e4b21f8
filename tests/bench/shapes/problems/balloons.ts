// Intervals that span all 32 bits.
import { c, edited, java, javascript, python } from '../code';
import { argumentsOf, asArguments, INT, type Shape, sizeAt, within } from '../shape';

const reference = javascript`
  function findMinArrowShots(points) {
    let arrows = 0, last = -Infinity;
    for (const [start, end] of points.sort((a, b) => a[1] - b[1]))
      if (start > last) [arrows, last] = [arrows + 1, end];
    return arrows;
  }
`;

export default {
  statement: 'Return the fewest points that hit every closed interval. Each starts before it ends.',
  call: { mode: 'function', name: 'findMinArrowShots', returns: 'int' },
  input: {
    parameters: [
      {
        name: 'points',
        type: 'int[][]',
        size: [{ min: 1, max: 30_000 }, 2],
        each: { order: 'ascending', distinct: true },
      },
    ],
  },
  programs: { reference },
  writtenTests: ['[[9,14],[2,7],[1,5],[8,11]]', '[[1,2],[3,4]]', '[[-2147483647,2147483647]]'],
  randomTest(dice, scale) {
    const reach = sizeAt(scale, 1e9);
    const starts = dice.ints(sizeAt(scale, 30_000), -reach, reach);
    return asArguments(starts.map((start) => [start, start + dice.int(1, reach)]));
  },
  isValid(input) {
    const [points] = argumentsOf(input);
    return (
      within(1, 30_000, points.length) &&
      within(INT.min, INT.max, points.flat()) &&
      points.every((point) => point.length === 2 && point[0] < point[1])
    );
  },
  outsider: python`
    def findMinArrowShots(points):
        arrows, shared = 0, range(0)
        for start, end in sorted(points):
            if start not in shared:
                arrows, shared = arrows + 1, range(start, end + 1)
            shared = range(start, min(shared.stop, end + 1))
        return arrows
  `,
  wrong: [
    {
      mistake: 'intervals that touch need two points',
      failsOn: '[[1,2],[2,3]]',
      code: edited(reference, 'start > last', 'start >= last'),
    },
    {
      mistake: 'the comparator subtracts, and overflows',
      failsOn: '[[-2147483646,-2147483645],[2147483646,2147483647]]',
      code: java`
        class Solution {
            public int findMinArrowShots(int[][] points) {
                Arrays.sort(points, (a, b) -> a[1] - b[1]);
                int arrows = 1, last = points[0][1];
                for (int[] point : points)
                    if (point[0] > last) { arrows++; last = point[1]; }
                return arrows;
            }
        }
      `,
    },
    {
      mistake: 'INT_MIN stands for no point yet',
      failsOn: '[[-2147483648,0]]',
      code: c`
        static int byEnd(const void* a, const void* b) {
            int x = (*(int**)a)[1], y = (*(int**)b)[1];
            return (x > y) - (x < y);
        }
        int findMinArrowShots(int** points, int pointsSize, int* pointsColSize) {
            qsort(points, pointsSize, sizeof *points, byEnd);
            int arrows = 0, last = INT_MIN;
            for (int i = 0; i < pointsSize; i++)
                if (points[i][0] > last) arrows++, last = points[i][1];
            return arrows;
        }
      `,
    },
  ],
} satisfies Shape;
