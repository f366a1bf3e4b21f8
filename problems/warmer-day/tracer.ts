import { readFileSync } from 'node:fs';
import type { Frame } from '../../judge/contract/replay';
import type { Part } from '../../judge/contract/replay-parts';

const MOST_SHOWN = 16;

function waits(temperatures: number[], frames?: Frame[]): string {
  const days: (number | null)[] = temperatures.map(() => null);
  const waiting: number[] = [];
  const scene = (i: number | null, settled: number[] = []): Part[] => [
    {
      kind: 'array',
      label: 'temperatures',
      values: temperatures,
      pointers: i === null ? {} : { i },
      mark: settled,
      dimmed: [...days.keys()].filter((day) => days[day] !== null && !settled.includes(day)),
    },
    {
      kind: 'stack',
      label: { en: 'Stack of waiting days, by temperature', ko: '기다리는 날의 기온 (스택)' },
      values: waiting.map((day) => temperatures[day]),
      mark: settled.map((day) => waiting.indexOf(day)),
    },
    {
      kind: 'array',
      label: { en: 'Days to wait', ko: '기다린 날 수' },
      values: [...days],
      changed: settled,
    },
  ];
  frames?.push({
    caption: {
      en: 'Days that have not seen a warmer one wait on a stack. The coldest is always on top, so a new day needs to look only there.',
      ko: '더 따뜻한 날을 아직 만나지 못한 날을 스택에 쌓아 둡니다. 가장 추운 날이 항상 맨 위에 있으므로 맨 위만 확인하면 됩니다.',
    },
    parts: scene(null),
  });
  for (const [i, today] of temperatures.entries()) {
    let top = waiting.at(-1);
    for (; top !== undefined && temperatures[top] < today; top = waiting.at(-1)) {
      days[top] = i - top;
      frames?.push({
        caption: {
          en: `${today} is warmer than the ${temperatures[top]} of day ${top}, whose wait ends: ${i} − ${top} = ${i - top}. Pop it.`,
          ko: `오늘(${today}도)이 ${top}번 날(${temperatures[top]}도)보다 따뜻합니다. ${i} − ${top} = ${i - top}일을 기다린 것이므로 답을 적고 스택에서 꺼냅니다.`,
        },
        parts: scene(i, [top]),
      });
      waiting.pop();
    }
    waiting.push(i);
    frames?.push({
      caption: {
        en: `${top === undefined ? 'No earlier day is waiting.' : `${today} is not warmer than ${temperatures[top]}, nor than anything under it.`} Day ${i} goes on the stack.`,
        ko: `${top === undefined ? '기다리는 날이 없습니다.' : `오늘(${today}도)은 ${top}번 날(${temperatures[top]}도)보다 따뜻하지 않으니 그 아래는 볼 필요가 없습니다.`} ${i}번 날을 스택에 넣습니다.`,
      },
      parts: scene(i),
    });
  }
  for (const day of waiting) days[day] = 0;
  frames?.push({
    caption: {
      en: 'The days that are left on the stack never see a warmer one, and get 0.',
      ko: '스택에 남은 날은 끝내 더 따뜻한 날을 만나지 못했으므로 0입니다.',
    },
    parts: scene(null, waiting),
    answer: JSON.stringify(days),
  });
  return JSON.stringify(days);
}

const record: number[] = JSON.parse(readFileSync(0, 'utf8'));
const frames: Frame[] = [];
waits(record.slice(0, MOST_SHOWN), frames);
if (record.length > MOST_SHOWN) {
  frames.unshift({
    ...frames[0],
    caption: {
      en: `Only a part is shown: the first ${MOST_SHOWN} of ${record.length} days, as if there were no later ones.`,
      ko: `기록이 ${record.length}일 치라서 일부만 보여 줍니다. 처음 ${MOST_SHOWN}일만 있다고 치고 풀어 봅니다.`,
    },
  });
  frames.push({
    caption: {
      en: 'Going on through all the days gives this answer.',
      ko: '마지막 날까지 같은 과정을 이어 가면 아래의 답이 나옵니다.',
    },
    answer: waits(record),
  });
}
console.log(JSON.stringify({ spoiler: true, frames }));
