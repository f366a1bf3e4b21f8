import { readFileSync } from 'node:fs';
import type { Frame, Region } from '../../judge/contract/replay';

const grid: string[] = JSON.parse(readFileSync(0, 'utf8').trim().split('\n')[2]);
const board: (string | null)[][] = grid.map((row) => [...row]);

function findSquares(): Region[] {
  return board.slice(1).flatMap((below, top) =>
    below.flatMap((letter, left): Region[] => {
      const others = [below[left + 1], board[top][left], board[top][left + 1]];
      return letter && others.every((other) => other === letter) ? [[top, left, 2, 2]] : [];
    }),
  );
}

function remove(squares: Region[]): [number, number, null][] {
  const emptied: [number, number, null][] = [];
  for (const [top, left] of squares) {
    for (const row of [top, top + 1]) {
      for (const column of [left, left + 1]) {
        if (board[row][column]) emptied.push([row, column, null]);
        board[row][column] = null;
      }
    }
  }
  return emptied;
}

function drop(): NonNullable<Frame['move']> {
  const moves: Frame['move'] = [];
  for (let column = 0; column < board[0].length; column++) {
    let gap = 0;
    for (let row = board.length - 1; row >= 0; row--) {
      if (!board[row][column]) gap++;
      else if (gap > 0) {
        moves.push([row, column, row + gap, column]);
        board[row + gap][column] = board[row][column];
        board[row][column] = null;
      }
    }
  }
  return moves;
}

const frames: Frame[] = [
  {
    caption: {
      en: 'Look for 2×2 squares of one letter.',
      ko: '같은 글자로 된 2×2 정사각형을 찾습니다.',
    },
    answer: '0',
  },
];

let removed = 0;
for (let round = 1, mark = findSquares(); mark.length > 0; round++, mark = findSquares()) {
  const set = remove(mark);
  removed += set.length;
  frames.push(
    {
      caption: {
        en: `Round ${round}: ${mark.length === 1 ? 'one square marks' : `${mark.length} squares mark`} ${set.length} blocks.`,
        ko: `${round}라운드: 정사각형 ${mark.length}개에 속한 블록 ${set.length}개에 표시합니다.`,
      },
      mark,
    },
    {
      caption: {
        en: `The ${set.length} marked blocks vanish together.`,
        ko: `표시한 블록 ${set.length}개가 한꺼번에 사라집니다.`,
      },
      set,
      answer: String(removed),
    },
  );
  const move = drop();
  const caption = {
    en: 'The blocks above the gaps fall straight down.',
    ko: '빈칸 위에 있던 블록이 아래로 떨어집니다.',
  };
  if (move.length > 0) frames.push({ caption, move });
}
frames.push({
  caption: {
    en: `No square is left. In all, ${removed} blocks were removed.`,
    ko: `남은 정사각형이 없습니다. 사라진 블록은 모두 ${removed}개입니다.`,
  },
});

console.log(JSON.stringify({ grid, frames }));
