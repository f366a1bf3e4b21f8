import { readFileSync } from 'node:fs';
import type { Frame } from '../../judge/contract/replay';
import type { Part } from '../../judge/contract/replay-parts';

const MOST_SHOWN = 9;

type Place = [row: number, column: number];

function minDistance(from: string, to: string, frames?: Frame[]): number {
  const table = Array.from({ length: from.length + 1 }, (_, row) =>
    row === 0 ? [...Array(to.length + 1).keys()] : [row],
  );
  const scene = (mark: Place[], changed: Place[] = []): Part[] => [
    {
      kind: 'grid',
      label: { en: 'word1 down, word2 across', ko: '세로는 word1, 가로는 word2' },
      rows: table.map((cells) => table[0].map((_, column) => cells.at(column) ?? null)),
      rowHeadings: ['""', ...from],
      columnHeadings: ['""', ...to],
      mark,
      changed,
    },
  ];
  /** The cell that an edit, or a matching letter, leads here from. */
  function sourceOf(row: number, column: number): Place {
    if (row === 0 || column === 0) return [Math.max(0, row - 1), Math.max(0, column - 1)];
    const [diagonal, above] = [table[row - 1][column - 1], table[row - 1][column]];
    const least = Math.min(diagonal, above, table[row][column - 1]);
    if (from[row - 1] === to[column - 1] || diagonal === least) return [row - 1, column - 1];
    return above === least ? [row - 1, column] : [row, column - 1];
  }
  function captionOf(row: number, column: number): Frame['caption'] {
    const [old, wanted, cost] = [from[row - 1], to[column - 1], table[row][column]];
    const pair = `“${from.slice(0, row)}” → “${to.slice(0, column)}”`;
    if (old === wanted)
      return {
        en: `${pair}: both end in “${old}”, which needs no edit. Copy the ${cost} from the upper left.`,
        ko: `${pair}: 마지막 글자가 같아서 고칠 필요가 없습니다. 왼쪽 위의 값(${cost})을 그대로 가져옵니다.`,
      };
    const [up, left] = sourceOf(row, column);
    const [en, ko] =
      up === row
        ? [`insert “${wanted}” after the cell on the left`, `왼쪽 칸에서 ‘${wanted}’ 삽입`]
        : left === column
          ? [`delete “${old}” after the cell above`, `위 칸에서 ‘${old}’ 삭제`]
          : [
              `replace “${old}” with “${wanted}” after the upper left`,
              `왼쪽 위 칸에서 ‘${old}’ → ‘${wanted}’ 교체`,
            ];
    return {
      en: `${pair}: the last letters differ. The cheapest of three ways is to ${en}: ${cost - 1} + 1 = ${cost}.`,
      ko: `${pair}: 마지막 글자가 다릅니다. 세 방법 중 비용이 가장 적은 것은 ${ko}이며, ${cost - 1} + 1 = ${cost}입니다.`,
    };
  }

  frames?.push({
    caption: {
      en: 'A cell is the fewest edits from word1 up to its row to word2 up to its column. To or from the empty word, that is one edit for each letter.',
      ko: '각 칸은 word1의 그 행까지를 word2의 그 열까지로 바꾸는 최소 편집 횟수입니다. 한쪽이 빈 문자열이면 다른 쪽의 글자 수만큼 필요합니다.',
    },
    parts: scene([]),
  });
  for (let row = 1; row <= from.length; row++) {
    for (let column = 1; column <= to.length; column++) {
      const [up, left] = sourceOf(row, column);
      table[row].push(table[up][left] + (from[row - 1] === to[column - 1] ? 0 : 1));
      frames?.push({
        caption: captionOf(row, column),
        parts: scene([[up, left]], [[row, column]]),
      });
    }
  }
  const path: Place[] = [[from.length, to.length]];
  while (path[0][0] + path[0][1] > 0) path.unshift(sourceOf(...path[0]));
  const distance = table[from.length][to.length];
  frames?.push({
    caption: {
      en: 'The last cell compares the whole words, and is the answer. The outlined cells are one cheapest way to it.',
      ko: '마지막 칸이 두 단어 전체의 편집 거리입니다. 테두리를 친 칸을 따라가면 최소 편집 방법 하나가 나옵니다.',
    },
    parts: scene(path),
    answer: `${distance}`,
  });
  return distance;
}

const lines = readFileSync(0, 'utf8').split('\n');
const [word1, word2]: string[] = [JSON.parse(lines[0]), JSON.parse(lines[1])];
const frames: Frame[] = [];
minDistance(word1.slice(0, MOST_SHOWN), word2.slice(0, MOST_SHOWN), frames);
if (Math.max(word1.length, word2.length) > MOST_SHOWN) {
  frames.unshift({
    ...frames[0],
    caption: {
      en: `Only a part of the table is shown, as if each word ended after ${MOST_SHOWN} letters at most.`,
      ko: `단어가 길어서 표의 일부만 보여 줍니다. 각 단어를 앞에서 ${MOST_SHOWN}글자까지만 잘라서 풀어 봅니다.`,
    },
  });
  frames.push({
    caption: {
      en: 'The table of the whole words fills the same way, and ends in this value.',
      ko: '두 단어 전체의 표를 같은 방법으로 채우면 마지막 칸은 아래와 같습니다.',
    },
    answer: `${minDistance(word1, word2)}`,
  });
}
console.log(JSON.stringify({ spoiler: true, frames }));
