// Every recorder gives what the page needs to follow an answer to the line that wrote it.
import { describe, expect, test } from 'vitest';
import { answerOrigin } from '@/app/_components/stepper/reading/answer-origin';
import { RecordedRun } from '@/app/_components/stepper/reading/recorded-run';
import { sceneAt } from '@/app/_components/stepper/reading/scene';
import { inFullRun } from '../../../support/full-run';
import { openJudge, usableLanguages } from '../open-judge';
import { ANY_LENGTH, FLIP, SUM, task } from '../table/tasks';
import { recordOn } from './support';

const judge = await openJudge({ onlyLanguages: ['javascript', 'c', 'cpp', 'java'] });
const usable = usableLanguages(judge)
  .map(({ id }) => id)
  .filter((id) => process.arch === 'x64' || !['c', 'cpp'].includes(id));

const TABLE = task(
  { mode: 'function', name: 'table', returns: 'int[][]' },
  [{ name: 'n', type: 'int' }],
  [['2', '[]']],
);
const REVERSE = task(
  { mode: 'function', name: 'turn', returns: 'list' },
  [{ name: 'head', type: 'list', size: [ANY_LENGTH] }],
  [['[1,2,3]', '[]']],
);

/** The line with `here` writes the part at `path`, with these indices or pointers on the pictures. */
const CASES = [
  [
    'javascript',
    TABLE,
    [1, 0],
    'replaced',
    'i@1 j@0',
    `const table = (n) => {
  const rows = Array.from({ length: n }, () => Array(n).fill(0));
  for (let i = 0; i < n; i++)
    for (let j = 0; j < n; j++)
      rows[i][j] = i + j + 1; // here
  return rows;
};`,
  ],
  [
    'c',
    FLIP,
    [1, 2],
    'replaced',
    'i@1 j@2',
    `void flip(int** m, int size, int* columns) {
  for (int i = 0; i < size; i++)
    for (int j = 0; j < columns[0]; j++)
      m[i][j] = -m[i][j]; // here
}`,
  ],
  ...inFullRun(
    [
      'cpp',
      TABLE,
      [0, 1],
      'replaced',
      'j@1',
      `vector<vector<int>> table(int n) {
  vector<vector<int>> rows(n, vector<int>(n));
  for (auto& row : rows)
    for (int j = 0; j < n; j++)
      row[j] = j + 1; // here
  return rows;
}`,
    ],
    [
      'java',
      TABLE,
      [1, 1],
      'added',
      '',
      `class Solution {
  List<List<Integer>> table(int n) {
    List<List<Integer>> rows = new ArrayList<>();
    for (int i = 0; i < n; i++) {
      List<Integer> row = new ArrayList<>();
      for (int j = 0; j < n; j++)
        row.add(i + j); // here
      rows.add(row);
    }
    return rows;
  }
}`,
    ],
    [
      'c',
      REVERSE,
      [1],
      'linked',
      'behind@2 head@3',
      `struct ListNode* turn(struct ListNode* head) {
  struct ListNode* behind = NULL;
  while (head) {
    struct ListNode* next = head->next;
    head->next = behind; // here
    behind = head;
    head = next;
  }
  return behind;
}`,
    ],
    [
      'c',
      SUM,
      [2],
      'printed',
      'i@1',
      `#include <stdio.h>
int main(void) {
  int a[2], i;
  scanf("%d %d", &a[0], &a[1]);
  for (i = 0; i < 2; i++)
    printf("%d ", a[i]); // here
}`,
    ],
  ),
];

function pointersIn({ groups, chains }) {
  const axes = groups.flatMap(({ variables }) =>
    variables.flatMap(({ value }) => value.axes ?? value.axis ?? []),
  );
  const nodes = chains.flatMap(({ nodes }) => nodes);
  return [
    ...axes.flatMap(({ pointers }) => pointers.map(({ name, index }) => `${name}@${index}`)),
    ...nodes.flatMap(({ label, pointers }) => pointers.map((name) => `${name}@${label}`)),
  ].join(' ');
}

describe.concurrent('a part of the answer leads to its line', () => {
  const cases = CASES.filter(([language]) => usable.includes(language));
  test.for(cases)('in %s, case %#', async ([language, task, path, kind, pointers, source]) => {
    const { recording, case: result } = await recordOn(judge, task, language, source);
    const run = new RecordedRun(recording, { language, source, isCalled: task !== SUM });
    const origin = answerOrigin(run, task.rules, result, path);
    const line = source.split('\n').findIndex((text) => text.endsWith('here')) + 1;
    expect([origin.kind, run.lineAt(origin), pointersIn(sceneAt(run, origin))]).toEqual([
      kind,
      line,
      pointers,
    ]);
  });
});
