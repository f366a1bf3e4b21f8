import { readFileSync } from 'node:fs';
import type { Frame } from '../../judge/contract/replay';
import type { Part } from '../../judge/contract/replay-parts';

const MOST_SHOWN = 15;

function levelsOf(order: (number | null)[], frames?: Frame[]): string {
  // A node is its index in the level order, where the children of the n-th node are at 2n + 1 and 2n + 2.
  const isNode = (place: number): boolean => (order[place] ?? null) !== null;
  const queue = [0].filter(isNode);
  const levels: number[][] = [];
  let taken = 0;
  const scene = (node: number | null, added = 0): Part[] => [
    {
      kind: 'tree',
      label: 'root',
      values: order,
      pointers: node === null ? {} : { node },
      mark: node === null ? [] : [node],
      changed: queue.slice(queue.length - added),
      dimmed: queue.slice(0, taken).filter((each) => each !== node),
    },
    {
      kind: 'queue',
      label: { en: 'Queue', ko: '큐' },
      values: queue.slice(taken).map((each) => Number(order[each])),
      changed: [...queue.slice(taken).keys()].slice(queue.length - taken - added),
    },
  ];
  frames?.push({
    caption: {
      en: 'A queue gives nodes back in the order they came, so a whole level leaves it before any of the next. Start with the root, if there is one.',
      ko: '큐에서는 먼저 넣은 노드가 먼저 나오므로, 한 층이 다 나온 뒤에야 다음 층이 나옵니다. 루트가 있으면 큐에 넣고 시작합니다.',
    },
    parts: scene(null),
    answer: '[]',
  });
  while (taken < queue.length) {
    const size = queue.length - taken;
    const level: number[] = [];
    levels.push(level);
    frames?.push({
      caption: {
        en: `The queue now holds exactly the next level. Note its size, ${size}, before any children join.`,
        ko: `지금 큐에는 정확히 한 층의 노드만 들어 있습니다. 자식을 넣기 전에 그 수(${size}개)를 기억해 둡니다.`,
      },
      parts: scene(null),
    });
    while (level.length < size) {
      const children = [2 * taken + 1, 2 * taken + 2].filter(isNode);
      const node = queue[taken++];
      level.push(Number(order[node]));
      queue.push(...children);
      const named = children.map((child) => order[child]);
      frames?.push({
        caption: {
          en: `Take ${order[node]} from the front: ${level.length} of ${size} in this level. ${named.length > 0 ? `Add its ${named.length > 1 ? 'children' : 'child'}, ${named.join(' and ')}, at the back.` : 'It has no children.'}`,
          ko: `이 층의 ${size}개 중 ${level.length}번째 노드(${order[node]})를 큐에서 꺼냅니다. ${named.length > 0 ? `자식(${named.join(', ')})은 큐의 맨 뒤에 넣습니다.` : '자식은 없습니다.'}`,
        },
        parts: scene(node, children.length),
        answer: JSON.stringify(levels),
      });
    }
  }
  frames?.push({
    caption: {
      en: 'The queue is empty, so no level is left.',
      ko: '큐가 비었으므로 남은 층이 없습니다.',
    },
    parts: scene(null),
  });
  return JSON.stringify(levels);
}

const tree: (number | null)[] = JSON.parse(readFileSync(0, 'utf8'));
const places = [...tree.keys()].filter((place) => tree[place] !== null);
const frames: Frame[] = [];
levelsOf(tree.slice(0, places.at(MOST_SHOWN)), frames);
if (places.length > MOST_SHOWN) {
  frames.unshift({
    ...frames[0],
    caption: {
      en: `Only a part is shown: the top ${MOST_SHOWN} of ${places.length} nodes.`,
      ko: `트리가 커서 일부만 보여 줍니다. 노드 ${places.length}개 중 위쪽 ${MOST_SHOWN}개입니다.`,
    },
  });
  frames.push({
    caption: {
      en: 'Going on down the whole tree gives these levels.',
      ko: '트리의 맨 아래까지 이어 가면 아래의 답이 나옵니다.',
    },
    answer: levelsOf(tree),
  });
}
console.log(JSON.stringify({ spoiler: true, frames }));
