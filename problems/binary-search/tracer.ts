import { readFileSync } from 'node:fs';
import type { Frame } from '../../judge/contract/replay';
import type { Part } from '../../judge/contract/replay-parts';

const MOST_SHOWN = 24;

const lines = readFileSync(0, 'utf8').split('\n');
const [nums, target]: [number[], number] = [JSON.parse(lines[0]), Number(lines[1])];
let [lo, hi] = [0, nums.length - 1];

/** Of a long array, the cells around the middle of what is left. */
function scene(mid?: number): Part[] {
  const centre = Math.floor((lo + hi) / 2);
  const offset = Math.max(0, Math.min(centre - MOST_SHOWN / 2, nums.length - MOST_SHOWN));
  const values = nums.slice(offset, offset + MOST_SHOWN);
  return [
    {
      kind: 'array',
      label: `nums, target = ${target}`,
      values,
      offset,
      length: nums.length,
      pointers: mid === undefined ? { lo, hi } : { lo, mid, hi },
      range: lo <= hi ? [lo, hi] : undefined,
      mark: mid === undefined ? [] : [mid],
      dimmed: values.map((_, at) => offset + at).filter((index) => index < lo || index > hi),
    },
  ];
}

const frames: Frame[] = [
  {
    caption: {
      en: `If ${target} is in the array, it lies from lo to hi. Each look at the middle rules out half of that.`,
      ko: `찾는 값(${target})이 있다면 lo부터 hi 사이에 있습니다. 가운데를 한 번 볼 때마다 범위가 절반으로 줄어듭니다.`,
    },
    parts: scene(),
  },
];
if (nums.length > MOST_SHOWN)
  frames.unshift({
    ...frames[0],
    caption: {
      en: `Only a part of the ${nums.length} values is shown: those around the middle of the range.`,
      ko: `값이 ${nums.length}개라서 일부만 보여 줍니다. 남은 범위의 가운데 부근입니다.`,
    },
  });

let found = -1;
while (lo <= hi) {
  const mid = Math.floor((lo + hi) / 2);
  if (nums[mid] === target) {
    found = mid;
    break;
  }
  const isLess = nums[mid] < target;
  const comparison = `nums[${mid}] = ${nums[mid]} ${isLess ? '<' : '>'} ${target}`;
  frames.push({
    caption: {
      en: `${comparison}. The array ascends, so everything ${isLess ? 'left of mid is too small' : 'right of mid is too large'} as well.`,
      ko: `${comparison}입니다. 오름차순이므로 mid의 ${isLess ? '왼쪽도 모두 찾는 값보다 작습니다' : '오른쪽도 모두 찾는 값보다 큽니다'}.`,
    },
    parts: scene(mid),
  });
  if (isLess) lo = mid + 1;
  else hi = mid - 1;
  const move = isLess ? `lo = mid + 1 = ${lo}` : `hi = mid − 1 = ${hi}`;
  frames.push({
    caption: {
      en: `${move}, since mid itself is ruled out too. Values left: ${hi - lo + 1}.`,
      ko: `mid도 답이 아니므로 ${move}입니다. 남은 값은 ${hi - lo + 1}개입니다.`,
    },
    parts: scene(),
  });
}
frames.push({
  caption:
    found >= 0
      ? {
          en: `nums[${found}] = ${target}. The middle is the target, so its index is the answer.`,
          ko: `nums[${found}] = ${target}입니다. 찾는 값이므로 이 인덱스를 반환합니다.`,
        }
      : {
          en: `lo has passed hi, so no place is left where ${target} could be.`,
          ko: 'lo가 hi보다 커져서 남은 범위가 없습니다. 찾는 값은 배열에 없습니다.',
        },
  parts: scene(found >= 0 ? found : undefined),
  answer: `${found}`,
});
console.log(JSON.stringify({ spoiler: true, frames }));
