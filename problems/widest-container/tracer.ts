import { readFileSync } from 'node:fs';
import type { Frame } from '../../judge/contract/replay';
import type { Part } from '../../judge/contract/replay-parts';

const MOST_SHOWN = 16;

function maxArea(height: number[], frames?: Frame[]): number {
  let [left, right] = [0, height.length - 1];
  let best = { left, right, area: 0 };
  const walls = (L: number, R: number): Part[] => [
    {
      kind: 'bars',
      label: 'height',
      values: height,
      thin: true,
      areas: [[L, R, Math.min(height[L], height[R])]],
      pointers: { L, R },
      mark: [L, R],
      dimmed: [...height.keys()].filter((index) => index < L || index > R),
    },
  ];
  frames?.push({
    caption: {
      en: 'Start with the widest tank. Any other is narrower, so it can only win by being taller.',
      ko: '가장 폭이 넓은 양 끝에서 시작합니다. 다른 쌍은 모두 이보다 좁으므로, 더 높아야만 물을 더 담을 수 있습니다.',
    },
    parts: walls(left, right),
    answer: '0',
  });
  while (left < right) {
    const level = Math.min(height[left], height[right]);
    const area = (right - left) * level;
    if (area > best.area) best = { left, right, area };
    const mover = height[left] <= height[right] ? 'L' : 'R';
    const isTie = height[left] === height[right];
    frames?.push({
      caption: {
        en: `Width ${right - left} × height ${level} = ${area}. ${isTie ? 'Both walls are equally tall, so neither can hold more in a narrower tank.' : `${mover} is the lower wall, and a narrower tank with it cannot hold more.`} Move ${mover} inward.`,
        ko: `폭 ${right - left} × 높이 ${level} = ${area}입니다. ${isTie ? '두 벽의 높이가 같아서 어느 쪽을 남겨도' : `낮은 쪽인 ${mover}을 그대로 두면`} 폭만 줄어들 뿐 더 담을 수 없으므로, ${mover}을 안쪽으로 옮깁니다.`,
      },
      parts: walls(left, right),
      answer: `${best.area}`,
    });
    if (mover === 'L') left++;
    else right--;
  }
  frames?.push({
    caption: {
      en: `The pointers have met, and every pair that was skipped was no better. The best is between ${best.left} and ${best.right}.`,
      ko: `두 포인터가 만났습니다. 건너뛴 쌍 중에 더 나은 것은 없으므로, ${best.left}번과 ${best.right}번 벽 사이가 최대입니다.`,
    },
    parts: walls(best.left, best.right),
  });
  return best.area;
}

const heights: number[] = JSON.parse(readFileSync(0, 'utf8'));
const frames: Frame[] = [];
maxArea(heights.slice(0, MOST_SHOWN), frames);
if (heights.length > MOST_SHOWN) {
  frames.unshift({
    ...frames[0],
    caption: {
      en: `Only a part is shown: the first ${MOST_SHOWN} of ${heights.length} walls, as if there were no others.`,
      ko: `벽이 ${heights.length}개라서 일부만 보여 줍니다. 앞의 ${MOST_SHOWN}개만 있다고 치고 풀어 봅니다.`,
    },
  });
  frames.push({
    caption: {
      en: 'The same steps, from the two ends of the whole array, give this answer.',
      ko: '전체 배열의 양 끝에서 같은 과정을 거치면 아래의 답이 나옵니다.',
    },
    answer: `${maxArea(heights)}`,
  });
}
console.log(JSON.stringify({ spoiler: true, frames }));
