import { readFileSync } from 'node:fs';
import type { Frame } from '../../judge/contract/replay';
import type { Part } from '../../judge/contract/replay-parts';

const MOST_SHOWN = 20;
/** In a part of a long array, so that the window has room to slide. */
const WIDEST_SHOWN = 6;

function maxima(nums: number[], k: number, frames?: Frame[]): string {
  const [deque, found]: number[][] = [[], []];
  let front = 0;
  function scene(i: number, leaving: number[] = []): Part[] {
    const candidates = deque.slice(front);
    return [
      {
        kind: 'array',
        label: 'nums',
        values: nums,
        ...(i >= 0 && { pointers: { i }, range: [Math.max(0, i - k + 1), i] }),
        dimmed: [...nums.keys()].filter((index) => index < i && !candidates.includes(index)),
      },
      {
        kind: 'queue',
        label: { en: 'Candidates (a deque)', ko: '최댓값 후보 (덱)' },
        values: candidates.map((index) => nums[index]),
        mark: leaving.map((index) => candidates.indexOf(index)),
      },
    ];
  }
  frames?.push({
    caption: {
      en: `A window of ${k} slides to the right. Keep only the values that could still be its maximum: they fall from the front to the back.`,
      ko: `크기가 ${k}인 구간을 오른쪽으로 밉니다. 앞으로 최댓값이 될 수 있는 값만 남기면, 후보는 항상 내림차순이 됩니다.`,
    },
    parts: scene(-1),
    answer: '[]',
  });
  for (const [i, value] of nums.entries()) {
    if (deque[front] === i - k) {
      frames?.push({
        caption: {
          en: `The window has moved past ${nums[i - k]}, so it leaves at the front.`,
          ko: `맨 앞의 후보(${nums[i - k]})가 구간을 벗어났으므로 뺍니다.`,
        },
        parts: scene(i, [i - k]),
      });
      front++;
    }
    let kept = deque.length;
    while (kept > front && nums[deque[kept - 1]] <= value) kept--;
    if (frames && kept < deque.length) {
      const beaten = deque.slice(kept).map((index) => nums[index]);
      frames.push({
        caption: {
          en: `The new ${value} is at least as large as ${beaten.join(', ')}, and stays in the window longer. Drop ${beaten.length > 1 ? 'those' : 'that'} from the back.`,
          ko: `새 값(${value})보다 크지 않은 후보(${beaten.join(', ')})는 구간에서도 먼저 나가므로 더는 필요 없습니다. 뒤에서부터 뺍니다.`,
        },
        parts: scene(i, deque.slice(kept)),
      });
    }
    deque.length = kept;
    deque.push(i);
    const [isFull, largest] = [i >= k - 1, nums[deque[front]]];
    if (isFull) found.push(largest);
    frames?.push({
      caption: {
        en: `${value} joins at the back. ${isFull ? `The window’s maximum is at the front: ${largest}.` : 'The first window is not full yet.'}`,
        ko: `새 값(${value})을 맨 뒤에 넣습니다. ${isFull ? `이 구간의 최댓값은 맨 앞에 있는 ${largest}입니다.` : '첫 구간이 아직 다 차지 않았습니다.'}`,
      },
      parts: scene(i),
      answer: JSON.stringify(found),
    });
  }
  return JSON.stringify(found);
}

const lines = readFileSync(0, 'utf8').split('\n');
const [numbers, size]: [number[], number] = [JSON.parse(lines[0]), Number(lines[1])];
const frames: Frame[] = [];
if (numbers.length <= MOST_SHOWN) maxima(numbers, size, frames);
else {
  const shownSize = Math.min(size, WIDEST_SHOWN);
  maxima(numbers.slice(0, MOST_SHOWN), shownSize, frames);
  frames.unshift({
    ...frames[0],
    caption: {
      en: `Only a part is shown: the first ${MOST_SHOWN} of ${numbers.length} values, with a window of ${shownSize}.`,
      ko: `배열이 길어서 일부만 보여 줍니다. ${numbers.length}개 중 앞의 ${MOST_SHOWN}개에 크기가 ${shownSize}인 구간을 씁니다.`,
    },
  });
  frames.push({
    caption: {
      en: `On the whole array, with k = ${size}, the same steps give this answer.`,
      ko: `전체 배열에서 k = ${size}일 때 같은 과정을 거치면 아래의 답이 나옵니다.`,
    },
    answer: maxima(numbers, size),
  });
}
console.log(JSON.stringify({ spoiler: true, frames }));
