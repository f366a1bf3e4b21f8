import { readFileSync } from 'node:fs';
import type { Frame } from '../../judge/contract/replay';
import type { Part } from '../../judge/contract/replay-parts';

const MOST_SHOWN = 20;

function trap(height: number[], frames?: Frame[]): number {
  const areas: [number, number, number][] = [];
  const ground = (pointers: Record<string, number>, mark: number[] = []): Part[] => [
    { kind: 'bars', label: 'height', values: height, areas: [...areas], pointers, mark },
  ];
  let [L, R] = [0, height.length - 1];
  let [leftPeak, rightPeak] = [L, R];
  let total = 0;
  frames?.push({
    caption: {
      en: 'Water over a column rises to the lower of two peaks: the tallest column on its left, and the tallest on its right. Walk in from both ends, and remember each side’s peak.',
      ko: '한 칸의 물은 왼쪽에서 가장 높은 기둥과 오른쪽에서 가장 높은 기둥 중 낮은 쪽까지 찹니다. 양 끝에서 안으로 들어오며 각 쪽의 최고 높이를 기억합니다.',
    },
    parts: ground({ L, R }, [L, R]),
    answer: '0',
  });
  while (L + 1 < R) {
    const peaks = [height[leftPeak], height[rightPeak]];
    const isLeft = peaks[0] <= peaks[1];
    const [mover, level] = isLeft ? ['L', peaks[0]] : ['R', peaks[1]];
    const at = isLeft ? ++L : --R;
    const water = Math.max(0, level - height[at]);
    total += water;
    if (water > 0) areas.push([at - 0.5, at + 0.5, level]);
    else if (isLeft) leftPeak = at;
    else rightPeak = at;
    frames?.push({
      caption: {
        en: `The peaks were ${peaks[0]} and ${peaks[1]}. The other side is at least as tall, so ${mover} steps in. ${water > 0 ? `Water stands at ${level} here: ${level} − ${height[at]} = ${water}.` : 'This column holds no water, and is the new peak of its side.'}`,
        ko: `최고 높이가 왼쪽 ${peaks[0]}, 오른쪽 ${peaks[1]}입니다. 반대쪽이 물을 막아 주므로 ${mover}을 옮깁니다. ${water > 0 ? `이 칸에 고이는 물은 ${level} − ${height[at]} = ${water}입니다.` : '이 기둥에는 물이 고이지 않고, 이제 이쪽에서 가장 높은 기둥이 됩니다.'}`,
      },
      parts: ground({ L, R }, [leftPeak, rightPeak]),
      answer: `${total}`,
    });
  }
  frames?.push({
    caption: {
      en: `No column is left between the pointers. The water adds up to ${total}.`,
      ko: `두 포인터 사이에 남은 기둥이 없습니다. 고인 물은 모두 ${total}입니다.`,
    },
    parts: ground({}),
  });
  return total;
}

const bars: number[] = JSON.parse(readFileSync(0, 'utf8'));
const frames: Frame[] = [];
trap(bars.slice(0, MOST_SHOWN), frames);
if (bars.length > MOST_SHOWN) {
  frames.unshift({
    ...frames[0],
    caption: {
      en: `Only a part is shown: the first ${MOST_SHOWN} of ${bars.length} columns, as if there were no others.`,
      ko: `기둥이 ${bars.length}개라서 일부만 보여 줍니다. 앞의 ${MOST_SHOWN}개만 있다고 치고 풀어 봅니다.`,
    },
  });
  frames.push({
    caption: {
      en: 'Over all the columns, the same walk collects this much water.',
      ko: '모든 기둥에 같은 방법을 쓰면 고이는 물은 아래와 같습니다.',
    },
    answer: `${trap(bars)}`,
  });
}
console.log(JSON.stringify({ spoiler: true, frames }));
