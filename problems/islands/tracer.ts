import { readFileSync } from 'node:fs';
import type { Frame } from '../../judge/contract/replay';
import type { Part } from '../../judge/contract/replay-parts';

const LONGEST_SIDE = 8;
/** One for each island that fits into what is shown. */
const NAMES = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdef';

type Place = [row: number, column: number];

function countIslands(grid: string[][], frames?: Frame[]): number {
  const map = grid.map((row) => row.map((cell): string | null => (cell === '1' ? '1' : null)));
  const scene = (queue: Place[], mark: Place[], changed: Place[]): Part[] => [
    { kind: 'grid', label: 'grid', rows: map.map((row) => [...row]), mark, changed },
    {
      kind: 'queue',
      label: { en: 'Queue (row, column)', ko: '큐 (행, 열)' },
      values: queue.map(String),
      changed: changed.map((place) => queue.indexOf(place)),
    },
  ];
  let count = 0;

  function flood(start: Place): void {
    const name = NAMES[count++ % NAMES.length];
    const queue = [start];
    map[start[0]][start[1]] = name;
    frames?.push({
      caption: {
        en: `The scan finds land without a letter at (${start.join(', ')}), so this is a new island. Call it ${name}, and put the cell in the queue.`,
        ko: `(${start.join(', ')})에서 아직 표시하지 않은 땅을 찾았습니다. 새 섬 ${name}입니다. 이 칸을 표시하고 큐에 넣습니다.`,
      },
      parts: scene(queue, [], [start]),
      answer: `${count}`,
    });
    for (const [taken, [row, column]] of queue.entries()) {
      const around: Place[] = [
        [row - 1, column],
        [row, column - 1],
        [row, column + 1],
        [row + 1, column],
      ];
      const reached = around.filter(([down, across]) => map[down]?.[across] === '1');
      for (const [down, across] of reached) map[down][across] = name;
      queue.push(...reached);
      const [en, ko] =
        reached.length > 0
          ? [
              'The new land beside it gets the letter as it joins the queue, so that no cell joins twice.',
              '맞닿은 새 땅을 큐에 넣습니다. 넣을 때 바로 표시해야 같은 칸이 두 번 들어가지 않습니다.',
            ]
          : taken + 1 < queue.length
            ? ['No new land lies beside it.', '상하좌우에 새 땅이 없습니다.']
            : [
                `No new land lies beside it, and the queue is empty: island ${name} is complete.`,
                `상하좌우에 새 땅이 없고 큐도 비었습니다. 섬 ${name}의 탐색이 끝났습니다.`,
              ];
      frames?.push({
        caption: {
          en: `Take (${row}, ${column}) from the queue. ${en}`,
          ko: `큐에서 (${row}, ${column}) 칸을 꺼냅니다. ${ko}`,
        },
        parts: scene(queue.slice(taken + 1), [[row, column]], reached),
      });
    }
  }

  frames?.push({
    caption: {
      en: 'Water is blank here. Scan the grid row by row, and from each new piece of land, spread over its whole island.',
      ko: '물은 빈칸으로 그렸습니다. 격자를 한 줄씩 훑다가 새 땅을 만나면, 너비 우선 탐색으로 그 섬 전체를 표시합니다.',
    },
    parts: scene([], [], []),
    answer: '0',
  });
  for (const [row, cells] of map.entries())
    for (const [column, cell] of cells.entries()) if (cell === '1') flood([row, column]);
  frames?.push({
    caption: {
      en: `The scan is over. Each search covered one island, so the answer is the number of searches: ${count}.`,
      ko: `격자를 모두 훑었습니다. 탐색 한 번이 섬 하나이므로 섬은 ${count}개입니다.`,
    },
    parts: scene([], [], []),
  });
  return count;
}

const whole: string[][] = JSON.parse(readFileSync(0, 'utf8'));
const frames: Frame[] = [];
countIslands(
  whole.slice(0, LONGEST_SIDE).map((row) => row.slice(0, LONGEST_SIDE)),
  frames,
);
if (Math.max(whole.length, whole[0].length) > LONGEST_SIDE) {
  const size = `${whole.length} × ${whole[0].length}`;
  frames.unshift({
    ...frames[0],
    caption: {
      en: `Only a part is shown: the top left corner of the ${size} grid, as if water lay all around it.`,
      ko: `${size} 격자라서 일부만 보여 줍니다. 왼쪽 위만 떼어 내고 그 바깥은 물이라고 칩니다.`,
    },
  });
  frames.push({
    caption: {
      en: 'A scan of the whole grid finds this many islands.',
      ko: '격자 전체를 같은 방법으로 훑으면 섬의 수는 아래와 같습니다.',
    },
    answer: `${countIslands(whole)}`,
  });
}
console.log(JSON.stringify({ spoiler: true, frames }));
