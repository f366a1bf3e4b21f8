// Three dimensions on stdin, whose sizes come innermost first.
import { edited, javascript, python } from '../code';
import { asLines, isTable, numbersOf, type Shape, sizeAt, times, within } from '../shape';

const SIDE = { type: 'int', min: 1, max: 40 } as const;

const reference = javascript`
  const [w, d, h, ...box] = require('fs').readFileSync(0, 'utf8').trim().split(/\s+/).map(Number);
  const queue = [...box.keys()].filter((at) => box[at] === 1);
  for (const at of queue) {
    const [x, y, z] = [at % w, Math.floor(at / w) % d, Math.floor(at / (w * d))];
    const steps = [x > 0 && -1, x < w - 1 && 1, y > 0 && -w, y < d - 1 && w, z > 0 && -w * d, z < h - 1 && w * d];
    for (const step of steps) {
      if (!step || box[at + step] !== 0) continue;
      box[at + step] = box[at] + 1;
      queue.push(at + step);
    }
  }
  console.log(box.includes(0) ? -1 : box.reduce((a, b) => Math.max(a, b), 1) - 1);
`;

const dayByDay = python`
  w, d, h = map(int, input().split())
  box = {(x, y, z): v for z in range(h) for y in range(d) for x, v in enumerate(input().split())}
  green = {at for at in box if box[at] == '0'}
  fresh = [at for at in box if box[at] == '1']
  steps = [(1, 0, 0), (-1, 0, 0), (0, 1, 0), (0, -1, 0), (0, 0, 1), (0, 0, -1)]
  days = 0
  while green and fresh:
      fresh = {(x + a, y + b, z + c) for x, y, z in fresh for a, b, c in steps} & green
      green -= fresh
      days += 1
  print(-1 if green else days)
`;

export default {
  statement: `Each day a ripe fruit (1) ripens the green ones (0) on its six sides. -1 is a gap.
    Print the days until none is green, or -1.`,
  call: { mode: 'stdin' },
  input: {
    parameters: [
      { name: 'width', ...SIDE },
      { name: 'depth', ...SIDE, sameLine: true },
      { name: 'height', ...SIDE, sameLine: true },
      { name: 'box', type: 'int[][][]', size: ['height', 'depth', 'width'], min: -1, max: 1 },
    ],
  },
  programs: { reference },
  writtenTests: ['3 1 2\n1 0 0\n0 -1 0\n', '3 1 1\n1 -1 0\n', '2 2 1\n1 1\n1 1\n'],
  randomTest(dice, scale) {
    const [width, depth, height] = [40, 30, 20].map((side) => sizeAt(scale, side));
    const cells = [1, -1, ...Array(10).fill(0)];
    const rows = times(depth * height, () => times(width, () => dice.pick(cells)));
    return asLines([[width, depth, height], ...rows]);
  },
  isValid(input) {
    const [[width, depth, height], ...rows] = numbersOf(input);
    return (
      within(1, 40, [width, depth, height]) &&
      isTable(rows, depth * height, width) &&
      within(-1, 1, rows.flat())
    );
  },
  outsider: dayByDay,
  wrong: [
    {
      mistake: 'steps from the last row of a layer into the next',
      failsOn: '1 2 2\n-1\n1\n0\n-1\n',
      code: edited(reference, 'y > 0 && -w, y < d - 1 && w', '-w, w'),
    },
    {
      mistake: 'a box with no fruit takes -1 days',
      failsOn: '1 1 1\n-1\n',
      code: edited(reference, 'Math.max(a, b), 1)', 'Math.max(a, b), 0)'),
    },
    {
      mistake: 'starts from one ripe fruit',
      failsOn: '4 1 1\n1 0 0 1\n',
      code: edited(dayByDay, "== '1']", "== '1'][:1]"),
    },
  ],
} satisfies Shape;
