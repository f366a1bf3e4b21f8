import { readFileSync } from 'node:fs';
import type { Frame, Region } from '../../judge/contract/replay';

const MAX_STEPS = 400;
const COLORS = [
  { en: 'white', ko: '흰색' },
  { en: 'blue', ko: '파란색' },
];

const grid = readFileSync(0, 'utf8').replaceAll(' ', '').trim().split('\n').slice(1);
const sheet: Region = [0, 0, grid.length, grid.length];

function isMixed([top, left, size]: Region): boolean {
  const plain = grid[top][left].repeat(size);
  return grid.slice(top, top + size).some((row) => !row.startsWith(plain, left));
}

function quartersOf([top, left, size]: Region): Region[] {
  const half = size / 2;
  return [0, half].flatMap((down) =>
    [0, half].map((across): Region => [top + down, left + across, half, half]),
  );
}

function piecesOf(square: Region): Region[] {
  return isMixed(square) ? quartersOf(square).flatMap(piecesOf) : [square];
}

/** The side at which cuts are no longer shown one by one, so that the steps stay few. */
function findSmallestSide(): number {
  let steps = 1;
  for (let squares = [sheet]; squares.length > 0;) {
    const side = squares[0][2];
    squares = squares.filter(isMixed).flatMap(quartersOf);
    steps += squares.length;
    if (steps > MAX_STEPS) return side;
  }
  return 1;
}

const smallestSide = findSmallestSide();
const counts = [0, 0];
const frames: Frame[] = [
  {
    caption: { en: 'Start with the whole sheet.', ko: '종이 전체에서 시작합니다.' },
    answer: '0 0',
  },
];

function cut(square: Region): void {
  const [top, left, side] = square;
  const size = `${side}×${side}`;
  if (isMixed(square) && side > smallestSide) {
    const caption = {
      en: `This ${size} square has both colors, so it is cut in four.`,
      ko: `이 ${size} 조각에는 두 색이 섞여 있으므로 넷으로 자릅니다.`,
    };
    frames.push({ caption, mark: [square], outline: quartersOf(square) });
    quartersOf(square).forEach(cut);
    return;
  }
  const pieces = piecesOf(square);
  for (const [row, column] of pieces) counts[Number(grid[row][column])]++;
  const color = COLORS[Number(grid[top][left])];
  const caption =
    pieces.length === 1
      ? {
          en: `This ${size} square is all ${color.en}: one more ${color.en} piece.`,
          ko: `이 ${size} 조각은 모두 ${color.ko}이므로 ${color.ko} 조각이 하나 늘어납니다.`,
        }
      : {
          en: `To keep the replay short, this ${size} square is cut into its ${pieces.length} pieces in one step.`,
          ko: `과정이 너무 길어지지 않도록 이 ${size} 조각은 한 번에 ${pieces.length}개로 자릅니다.`,
        };
  frames.push({ caption, mark: [square], outline: pieces, answer: counts.join(' ') });
}

cut(sheet);
frames.push({
  caption: {
    en: `Done. White pieces: ${counts[0]}. Blue pieces: ${counts[1]}.`,
    ko: `끝났습니다. 흰색 조각은 ${counts[0]}개, 파란색 조각은 ${counts[1]}개입니다.`,
  },
});

console.log(JSON.stringify({ grid, frames }));
