import { readFileSync } from 'node:fs';
import type { Frame } from '../../judge/contract/replay';
import type { Part } from '../../judge/contract/replay-parts';

const MOST_SHOWN = 10;

const whole: number[] = JSON.parse(readFileSync(0, 'utf8'));
const values = whole.slice(0, MOST_SHOWN);
const links = values.map((_, index) => (index + 1 < values.length ? index + 1 : null));

function scene(pointers: Record<string, number | null>, changed: number[] = []): Part[] {
  const label = { en: 'The list', ko: '연결 리스트' };
  return [{ kind: 'list', label, values, next: [...links], pointers, changed }];
}

let prev: number | null = null;
let cur: number | null = values.length > 0 ? 0 : null;
const frames: Frame[] = [
  {
    caption: {
      en: 'No node moves: only the arrows turn. prev is the head of the part that is reversed, and cur the head of the rest.',
      ko: '노드는 그대로 두고 화살표만 돌립니다. prev는 이미 뒤집은 부분의 첫 노드, cur는 남은 부분의 첫 노드입니다.',
    },
    parts: scene({ prev, cur }),
  },
];
while (cur !== null) {
  const next: number | null = links[cur];
  frames.push({
    caption: {
      en: `Save what follows ${values[cur]} in next. Once its arrow turns, nothing else leads there.`,
      ko: `노드 ${values[cur]}의 다음을 next에 기억해 둡니다. 화살표를 돌리고 나면 그쪽으로 갈 길이 없어집니다.`,
    },
    parts: scene({ prev, cur, next }),
  });
  links[cur] = prev;
  frames.push({
    caption: {
      en: `Point ${values[cur]} at prev${prev === null ? ', which is null: this node will be the tail' : `, the node ${values[prev]}`}.`,
      ko: `노드 ${values[cur]}의 화살표를 prev 쪽으로 돌립니다.${prev === null ? ' prev가 null이므로 이 노드가 마지막 노드가 됩니다.' : ''}`,
    },
    parts: scene({ prev, cur, next }, [cur]),
  });
  [prev, cur] = [cur, next];
  frames.push({
    caption: {
      en: 'Step on: prev takes the place of cur, and cur that of next.',
      ko: 'prev를 cur 자리로, cur를 next 자리로 한 칸씩 옮깁니다.',
    },
    parts: scene({ prev, cur }),
  });
}
frames.push({
  caption: {
    en: 'cur is null, so no node is left to turn. Return prev, the new head.',
    ko: 'cur가 null이므로 더 뒤집을 노드가 없습니다. 새 head인 prev를 반환합니다.',
  },
  answer: JSON.stringify([...values].reverse()),
});
if (whole.length > MOST_SHOWN) {
  frames.unshift({
    ...frames[0],
    caption: {
      en: `Only a part is shown: the first ${MOST_SHOWN} of ${whole.length} nodes, as if the list ended there.`,
      ko: `노드가 ${whole.length}개라서 일부만 보여 줍니다. 앞의 ${MOST_SHOWN}개에서 리스트가 끝난다고 치고 뒤집어 봅니다.`,
    },
  });
  frames.push({
    caption: {
      en: 'Turning every arrow of the whole list gives this answer.',
      ko: '전체 리스트의 화살표를 모두 돌리면 아래의 답이 나옵니다.',
    },
    answer: JSON.stringify(whole.reverse()),
  });
}
console.log(JSON.stringify({ spoiler: true, frames }));
