import { readFileSync } from 'node:fs';
import type { Frame } from '../../judge/contract/replay';
import type { Part } from '../../judge/contract/replay-parts';

const MOST_SHOWN = 24;
const OPENERS: Record<string, string | undefined> = { ')': '(', ']': '[', '}': '{' };

const s = [...(JSON.parse(readFileSync(0, 'utf8')) as string)];
/** The indices of the brackets that are still open. */
const open: number[] = [];
const paired = new Set<number>();

/** Of a long string, the stretch that holds `i`, and of a deep stack, its top. */
function scene(i: number | null, mark: number[] = []): Part[] {
  const offset = i === null ? 0 : i - (i % MOST_SHOWN);
  const values = s.slice(offset, offset + MOST_SHOWN);
  const top = open.slice(-MOST_SHOWN);
  return [
    {
      kind: 'array',
      label: 's',
      values,
      offset,
      length: s.length,
      pointers: i === null ? {} : { i },
      mark,
      dimmed: values.map((_, at) => offset + at).filter((index) => paired.has(index)),
    },
    {
      kind: 'stack',
      label:
        top.length < open.length
          ? { en: `The top of a stack of ${open.length}`, ko: `스택 (${open.length}개 중 위쪽)` }
          : { en: 'Stack of open brackets', ko: '아직 닫히지 않은 괄호 (스택)' },
      values: top.map((index) => s[index]),
      mark: top.flatMap((index, at) => (mark.includes(index) ? at : [])),
    },
  ];
}

const frames: Frame[] = [
  {
    caption: {
      en: 'The bracket that opened last must close first. A stack keeps that one on top.',
      ko: '가장 나중에 열린 괄호가 가장 먼저 닫혀야 합니다. 스택을 쓰면 그 괄호가 항상 맨 위에 있습니다.',
    },
    parts: scene(null),
  },
];

/** Gives the frame that settles the answer. */
function check(): Frame {
  for (const [i, bracket] of s.entries()) {
    if (i === MOST_SHOWN)
      frames.push({
        caption: {
          en: `Only a part of the ${s.length} steps is shown. Skip to the one that settles the answer.`,
          ko: `${s.length}글자라서 일부만 보여 줍니다. 답이 정해지는 곳으로 건너뜁니다.`,
        },
      });
    const shown = i < MOST_SHOWN ? frames : undefined;
    const top = open.at(-1);
    if (!OPENERS[bracket]) {
      open.push(i);
      shown?.push({
        caption: {
          en: `“${bracket}” opens. Push it, to wait for its partner.`,
          ko: `여는 괄호 ‘${bracket}’입니다. 짝이 나올 때까지 스택에 넣어 둡니다.`,
        },
        parts: scene(i),
      });
    } else if (top === undefined) {
      const caption = {
        en: `“${bracket}” closes, but the stack is empty: nothing is open.`,
        ko: `닫는 괄호 ‘${bracket}’인데 스택이 비어 있습니다. 짝이 될 괄호가 없습니다.`,
      };
      return { caption, parts: scene(i, [i]), answer: 'false' };
    } else if (s[top] !== OPENERS[bracket]) {
      const caption = {
        en: `“${bracket}” cannot close the “${s[top]}” on top, and no later bracket can mend that.`,
        ko: `닫는 괄호는 ‘${bracket}’인데 스택 맨 위는 ‘${s[top]}’입니다. 종류가 다르므로 뒤는 더 볼 필요가 없습니다.`,
      };
      return { caption, parts: scene(i, [i, top]), answer: 'false' };
    } else {
      shown?.push({
        caption: {
          en: `“${bracket}” matches the “${s[top]}” on top. Pop it: this pair is done.`,
          ko: `닫는 괄호 ‘${bracket}’입니다. 스택 맨 위의 괄호와 짝이 맞으므로 그 괄호를 꺼냅니다.`,
        },
        parts: scene(i, [i, top]),
      });
      open.pop();
      paired.add(top).add(i);
    }
  }
  const caption =
    open.length === 0
      ? {
          en: 'The string has ended with the stack empty, so every bracket found its partner.',
          ko: '끝까지 읽었고 스택도 비었습니다. 모든 괄호의 짝이 맞습니다.',
        }
      : {
          en: `The string has ended, but the stack still holds ${open.length} that never closed.`,
          ko: `끝까지 읽었는데 닫히지 않은 괄호 ${open.length}개가 스택에 남았습니다.`,
        };
  const last = s.length > 0 ? s.length - 1 : null;
  return { caption, parts: scene(last, open.slice(-MOST_SHOWN)), answer: `${open.length === 0}` };
}

frames.push(check());
console.log(JSON.stringify({ spoiler: true, frames }));
