import { readFileSync } from 'node:fs';
import type { Frame } from '../../judge/contract/replay';
import type { Part } from '../../judge/contract/replay-parts';

const MOST_SHOWN = 15;

type LevelOrder = (number | null)[];

/** A node is its index in the level order. */
function nodesOf(order: LevelOrder): number[] {
  return [...order.keys()].filter((index) => order[index] !== null);
}

function kthSmallest(order: LevelOrder, k: number, frames?: Frame[]): string {
  const leftPlaces = new Map(nodesOf(order).map((node, rank) => [node, 2 * rank + 1]));
  function childOf(node: number, side: 0 | 1): number | null {
    const place = (leftPlaces.get(node) ?? 0) + side;
    return (order[place] ?? null) === null ? null : place;
  }
  const [stack, counted]: number[][] = [[], []];
  const scene = (node: number): Part[] => [
    {
      kind: 'tree',
      label: `root, k = ${k}`,
      values: order,
      pointers: { node },
      mark: [node],
      dimmed: counted.filter((each) => each !== node),
    },
    {
      kind: 'stack',
      label: { en: 'Stack of nodes to come back to', ko: '돌아와서 셀 노드 (스택)' },
      values: stack.map((each) => Number(order[each])),
    },
    {
      kind: 'array',
      label: { en: 'Counted, from the smallest', ko: '작은 것부터 센 값' },
      values: counted.map((each) => order[each]),
    },
  ];
  frames?.push({
    caption: {
      en: 'In a search tree, the order “left subtree, node, right subtree” meets the values from small to large. Count them until the k-th.',
      ko: '이진 탐색 트리를 왼쪽, 자신, 오른쪽 순서로 중위 순회하면 값이 작은 것부터 나옵니다. k번째가 나올 때까지 셉니다.',
    },
    parts: scene(0),
  });
  for (let next: number | null = 0; ;) {
    for (; next !== null; next = childOf(next, 0)) {
      stack.push(next);
      const hasLeft = childOf(next, 0) !== null;
      frames?.push({
        caption: {
          en: `Push ${order[next]}. ${hasLeft ? 'Smaller values lie to its left, and must be counted first.' : 'It has no left child, so the way down ends here.'}`,
          ko: `이 노드(${order[next]})를 스택에 넣습니다. ${hasLeft ? '왼쪽에 더 작은 값이 있으므로 그쪽부터 셉니다.' : '왼쪽 자식이 없어서 더 내려가지 않습니다.'}`,
        },
        parts: scene(next),
      });
    }
    const [node] = stack.splice(-1);
    const count = counted.push(node);
    next = childOf(node, 1);
    const [en, ko] =
      count === k
        ? [
            'That is k, so the rest of the tree is never visited.',
            '답을 찾았으므로 나머지는 보지 않습니다.',
          ]
        : next === null
          ? [
              'It has no right child, so the next is on the stack.',
              '오른쪽 자식이 없으므로 다음 값은 스택에 있습니다.',
            ]
          : ['Its right subtree comes next.', '다음은 오른쪽 서브트리입니다.'];
    frames?.push({
      caption: {
        en: `Pop ${order[node]}. Nothing smaller is left, so it is number ${count}. ${en}`,
        ko: `스택에서 꺼낸 ${count}번째로 작은 값은 ${order[node]}입니다. ${ko}`,
      },
      parts: scene(node),
      answer: count === k ? `${order[node]}` : undefined,
    });
    if (count === k) return `${order[node]}`;
  }
}

const lines = readFileSync(0, 'utf8').split('\n');
const [root, wanted]: [LevelOrder, number] = [JSON.parse(lines[0]), Number(lines[1])];
const nodes = nodesOf(root);
const frames: Frame[] = [];
kthSmallest(root.slice(0, nodes.at(MOST_SHOWN)), Math.min(wanted, MOST_SHOWN), frames);
if (nodes.length > MOST_SHOWN) {
  frames.unshift({
    ...frames[0],
    caption: {
      en: `Only a part is shown: the top ${MOST_SHOWN} of ${nodes.length} nodes, as a tree of their own.`,
      ko: `노드가 ${nodes.length}개라서 일부만 보여 줍니다. 위쪽 ${MOST_SHOWN}개로 이루어진 트리에서 풀어 봅니다.`,
    },
  });
  frames.push({
    caption: {
      en: `In the whole tree, with k = ${wanted}, the same walk stops at this value.`,
      ko: `전체 트리를 같은 방법으로 순회하면 ${wanted}번째 값은 아래와 같습니다.`,
    },
    answer: kthSmallest(root, wanted),
  });
}
console.log(JSON.stringify({ spoiler: true, frames }));
