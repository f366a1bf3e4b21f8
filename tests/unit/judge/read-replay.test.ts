import { expect, test } from 'vitest';
import { InvalidText } from '@/judge/contract/note';
import { readReplay } from '@/judge/contract/read-replay';
import { translateNote } from '@/lib/i18n/translate';

const caption = { en: 'Look.', ko: '보세요.' };
const withPart = (kind, fields) => ({
  frames: [{ caption, parts: [{ kind, label: 'a', ...fields }] }],
});
const ones = (count) => Array(count).fill(1);

function refusalOf(printed) {
  try {
    readReplay(typeof printed === 'string' ? printed : JSON.stringify(printed));
  } catch (error) {
    if (error instanceof InvalidText) return translateNote(error.note, 'en');
    throw error;
  }
  return 'accepted';
}

test.each([
  { grid: ['AB', [1, null]], frames: [{ caption, move: [[0, 0, 1, 1]], answer: '1' }] },
  { spoiler: true, frames: [...withPart('stack', { values: [] }).frames, { caption }] },
  withPart('array', { values: [1, null], pointers: { before: -1, after: 2 }, range: [0, 1] }),
  withPart('array', { values: ones(128), offset: 500, length: 1000, mark: [627, 999] }),
  withPart('bars', { values: [0, 2], areas: [[-0.5, 0.5, 2]] }),
  withPart('list', { values: [1, 2], next: [1, 0], pointers: { head: 1, prev: null } }),
  withPart('tree', { values: [1, null, 2, 3], pointers: { node: 3 }, dimmed: [0] }),
  withPart('tree', { values: [...ones(64), ...Array(65).fill(null)] }),
  withPart('grid', { rows: [[1, 2]], rowHeadings: ['a'], columnHeadings: [1, 2], mark: [[0, 1]] }),
  withPart('grid', { rows: [] }),
])('replay %# is taken as it is', (replay) => {
  expect(readReplay(JSON.stringify(replay))).toEqual(replay);
});

const NINE_POINTERS = Object.fromEntries([...'abcdefghi'].map((name) => [name, 0]));

test.each([
  ['not JSON', 'Done!'],
  ['more than 4 MB', ' '.repeat(4 * 1024 * 1024 + 1)],
  ['JSON is missing or has the wrong form', []],
  ['frames is below its minimum of 1', { grid: [], frames: [] }],
  ['frames is above its limit of 2,000', { grid: [], frames: Array(2001).fill({ caption }) }],
  ['frames[0].caption.ko is missing', { grid: [], frames: [{ caption: { en: '' } }] }],
  ['that rule at frames[0].', { frames: [{ caption }] }],
  ['that rule at frames[0].parts', { grid: [], ...withPart('stack', { values: [] }) }],
  [
    'that rule at frames[1].set',
    { frames: [...withPart('stack', { values: [] }).frames, { caption, set: [] }] },
  ],
  ['frames[0].parts[0].kind is missing or has the wrong form', withPart('heap', { values: [] })],
  ['do not have: frames[0].parts[0].colour', withPart('array', { values: [], colour: 'red' })],
  ['xxx…', withPart('array', { values: [], ['x'.repeat(9000)]: 1 })],
  ['values is above its limit of 128', withPart('array', { values: ones(129) })],
  [
    'frames[0].parts[0].values[0] is missing or has the wrong form',
    { frames: Array(2000).fill(withPart('array', { values: Array(128).fill(true) }).frames[0]) },
  ],
  ['values[0] is above its limit of 20', withPart('queue', { values: ['x'.repeat(21)] })],
  ['pointers is above its limit of 8', withPart('array', { values: [], pointers: NINE_POINTERS })],
  ['length is below its minimum of 6', withPart('array', { values: [1], offset: 5, length: 5 })],
  ['range names 1,', withPart('array', { values: [1], range: [0, 1] })],
  ['dimmed names 1,', withPart('stack', { values: [1], dimmed: [1] })],
  ['values[0] is below its minimum of 0', withPart('bars', { values: [-1] })],
  ['next must have 2 items', withPart('list', { values: [1, 2], next: [1] })],
  ['next names 2,', withPart('list', { values: [1, 2], next: [1, 2] })],
  ['pointers names 1,', withPart('tree', { values: [1, null, 2], pointers: { node: 1 } })],
  ['values[3] has no parent', withPart('tree', { values: [1, null, null, 2] })],
  ['values is above its limit of 64', withPart('tree', { values: ones(65) })],
  ['rows[1] must have 2 items', withPart('grid', { rows: [[1, 2], [3]] })],
  ['rowHeadings must have 1 item', withPart('grid', { rows: [[1]], rowHeadings: [] })],
  ['mark names [0,1],', withPart('grid', { rows: [[1]], mark: [[0, 1]] })],
])('refusal %# says “%s”', (cause, printed) => {
  expect(refusalOf(printed)).toContain(cause);
});
