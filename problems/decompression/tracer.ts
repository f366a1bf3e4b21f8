import { readFileSync } from 'node:fs';
import type { Frame, Region } from '../../judge/contract/replay';

const MAX_STEPS = 400;

const image: number[][] = JSON.parse(readFileSync(0, 'utf8'));

function compress(top: number, left: number, size: number): string {
  if (size === 1) return String(image[top][left]);
  const half = size / 2;
  const quarters =
    compress(top, left, half) +
    compress(top, left + half, half) +
    compress(top + half, left, half) +
    compress(top + half, left + half, half);
  return quarters === '0000' || quarters === '1111' ? quarters[0] : `X${quarters}`;
}

const text = compress(0, 0, image.length);

/** Where the text of the region that starts at `start` ends. */
function endOf(start: number): number {
  let end = start;
  for (let unread = 1; unread > 0; end++) unread += text[end] === 'X' ? 3 : -1;
  return end;
}

/** Walks along the text, with one step for a whole region of `smallestSide`. Null if too long. */
function narrate(smallestSide: number): Frame[] | null {
  const steps: Frame[] = [];
  const waiting: Region[] = [[0, 0, image.length, image.length]];
  let position = 0;
  for (let region = waiting.pop(); region; region = waiting.pop()) {
    if (steps.length === MAX_STEPS) return null;
    const [top, left, side] = region;
    const size = `${side}×${side}`;
    const isSplit = text[position] === 'X' && side > smallestSide;
    const append = text.slice(position, isSplit ? position + 1 : endOf(position));
    position += append.length;
    const step = { mark: [region], append };
    if (isSplit) {
      const half = side / 2;
      const outline = [0, 1, 2, 3].map((quarter): Region => [
        top + (quarter >> 1) * half,
        left + (quarter & 1) * half,
        half,
        half,
      ]);
      waiting.push(...[...outline].reverse());
      const en = `This ${size} region has both colors: write X and split it.`;
      const ko = `이 ${size} 영역에는 두 색이 섞여 있으므로 X를 적고 넷으로 나눕니다.`;
      steps.push({ ...step, outline, caption: { en, ko } });
    } else if (append.length === 1) {
      const en = `This ${size} region is all ${append}: write ${append}.`;
      const ko = `이 ${size} 영역은 모두 ${append}이므로 ${append}을 적습니다.`;
      steps.push({ ...step, caption: { en, ko } });
    } else {
      const en = `To keep the replay short, the ${append.length} characters of this ${size} region are written in one step.`;
      const ko = `과정이 너무 길어지지 않도록 이 ${size} 영역의 ${append.length}글자는 한 번에 적습니다.`;
      steps.push({ ...step, caption: { en, ko } });
    }
  }
  return steps;
}

let steps: Frame[] | null = null;
for (let smallestSide = 1; !steps; smallestSide *= 2) steps = narrate(smallestSide);

const frames: Frame[] = [
  {
    caption: {
      en: 'Start with the whole image and an empty text.',
      ko: '이미지 전체와 빈 문자열에서 시작합니다.',
    },
    answer: '',
  },
  ...steps,
  { caption: { en: 'Done: every region is written.', ko: '끝났습니다. 모든 영역을 적었습니다.' } },
];

console.log(JSON.stringify({ grid: image.map((row) => row.join('')), frames }));
