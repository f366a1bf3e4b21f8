import { readFileSync } from 'node:fs';
import type { Frame } from '../../judge/contract/replay';

const grid: number[][] = JSON.parse(readFileSync(0, 'utf8'));
const n = grid.length;
const last = n - 1;

const frames: Frame[] = [
  {
    caption: {
      en: `The cell at (row, column) belongs at (column, ${last} − row).`,
      ko: `(행, 열)에 있는 칸은 (열, ${last} − 행)으로 가야 합니다.`,
    },
  },
];

for (let ring = 0; ring < Math.floor(n / 2); ring++) {
  for (let offset = ring; offset < last - ring; offset++) {
    const cycle = [
      [ring, offset],
      [offset, last - ring],
      [last - ring, last - offset],
      [last - offset, ring],
    ];
    const values = cycle.map(([row, column]) => grid[row][column]).join(', ');
    frames.push({
      caption: {
        en: `Four cells trade places clockwise: ${values}.`,
        ko: `네 칸이 시계 방향으로 자리를 바꿉니다: ${values}`,
      },
      move: cycle.map(([row, column]) => [row, column, column, last - row]),
      mark: cycle.map(([row, column]) => [row, column, 1, 1]),
    });
  }
}

if (n % 2 === 1) {
  frames.push({
    caption: { en: 'The center stays where it is.', ko: '한가운데 칸은 제자리에 남습니다.' },
    mark: [[last / 2, last / 2, 1, 1]],
  });
}
frames.push({
  caption: {
    en: 'Done: the top row has become the right column.',
    ko: '끝났습니다. 맨 윗줄이 오른쪽 끝 열이 되었습니다.',
  },
  outline: [[0, last, n, 1]],
});

console.log(JSON.stringify({ grid, frames }));
