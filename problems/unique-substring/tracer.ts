import { readFileSync } from 'node:fs';
import type { Frame } from '../../judge/contract/replay';
import type { Part } from '../../judge/contract/replay-parts';

const MOST_SHOWN = 24;

function longestUnique(letters: string[], frames?: Frame[]): number {
  const window = (L: number, R: number, mark: number[] = []): Part[] => [
    {
      kind: 'array',
      label: 's',
      values: letters,
      pointers: { L, R },
      range: [L, R],
      mark,
      dimmed: [...letters.keys()].slice(0, L),
    },
  ];
  frames?.push({
    caption: {
      en: 'Keep a window in which no character repeats. Its right end takes one character at a time, and its left end moves only when it must.',
      ko: '같은 문자가 없는 구간을 유지합니다. 오른쪽 끝은 한 글자씩 늘리고, 왼쪽 끝은 중복이 생길 때만 옮깁니다.',
    },
    parts: [{ kind: 'array', label: 's', values: letters }],
    answer: '0',
  });
  const lastSeen = new Map<string, number>();
  let [left, best, bestStart] = [0, 0, 0];
  for (const [right, letter] of letters.entries()) {
    const twin = lastSeen.get(letter) ?? -1;
    const repeats = twin >= left;
    if (repeats) {
      frames?.push({
        caption: {
          en: `“${letter}” is in the window already, at ${twin}. No window may hold both.`,
          ko: `새 문자(‘${letter}’)가 구간 안의 ${twin}번 자리에 이미 있습니다. 둘을 함께 담을 수는 없습니다.`,
        },
        parts: window(left, right, [right, twin]),
      });
      left = twin + 1;
    }
    lastSeen.set(letter, right);
    const length = right - left + 1;
    if (length > best) [best, bestStart] = [length, left];
    frames?.push({
      caption: repeats
        ? {
            en: `L jumps just past the earlier “${letter}”. The window’s length is now ${length}.`,
            ko: `L을 앞에 나온 ‘${letter}’ 바로 다음으로 옮깁니다. 구간의 길이는 ${length}입니다.`,
          }
        : {
            en: `“${letter}” is not in the window, which grows to length ${length}.`,
            ko: `구간에 없는 문자(‘${letter}’)이므로 그대로 넣습니다. 구간의 길이는 ${length}입니다.`,
          },
      parts: window(left, right),
      answer: `${best}`,
    });
  }
  frames?.push(
    best === 0
      ? {
          caption: {
            en: 'The string is empty, so the answer is 0.',
            ko: '빈 문자열이므로 답은 0입니다.',
          },
        }
      : {
          caption: {
            en: `This was the longest window, of length ${best}. Neither end ever moved back, so one pass was enough.`,
            ko: `가장 길었던 구간이며 길이는 ${best}입니다. 양 끝 모두 뒤로 돌아간 적이 없으므로 한 번만 훑으면 됩니다.`,
          },
          parts: window(bestStart, bestStart + best - 1),
        },
  );
  return best;
}

const text = [...(JSON.parse(readFileSync(0, 'utf8')) as string)];
const frames: Frame[] = [];
longestUnique(text.slice(0, MOST_SHOWN), frames);
if (text.length > MOST_SHOWN) {
  frames.unshift({
    ...frames[0],
    caption: {
      en: `Only a part is shown: the first ${MOST_SHOWN} of ${text.length} characters.`,
      ko: `문자열이 길어서 일부만 보여 줍니다. ${text.length}글자 중 앞의 ${MOST_SHOWN}글자입니다.`,
    },
  });
  frames.push({
    caption: {
      en: 'Sliding on to the end of the whole string gives this answer.',
      ko: '문자열 끝까지 구간을 밀고 나가면 아래의 답이 나옵니다.',
    },
    answer: `${longestUnique(text)}`,
  });
}
console.log(JSON.stringify({ spoiler: true, frames }));
