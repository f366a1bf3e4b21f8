// The wrong solutions with which the search was developed.
import { readdirSync, readFileSync } from 'node:fs';
import { faulty } from '../../support/faulty';
import { FIRST_PROBLEMS } from '../../support/full-run';
import { solution } from '../../support/solutions';

const named = FIRST_PROBLEMS.flatMap((problem) =>
  readdirSync(`problems/${problem}/wrong`).map((file) => ({
    name: file.replace(/\.\w+$/, ''),
    hinted: true,
    ...solution(problem, `wrong/${file}`),
  })),
);

export const TUNING_SET = [
  ...named,
  {
    name: 'a ring stops early',
    ...faulty('rotate-image', 'ring-by-ring.java', [
      'step < last - ring',
      'step < last - 2 * ring',
    ]),
  },
  {
    name: 'rows not reversed',
    hinted: true,
    ...faulty('rotate-image', 'columns-as-rows.swift', ['original.reversed()', 'original']),
  },
  {
    name: 'last row unchecked',
    ...faulty('colored-paper', 'compare-with-first.c', [
      'row < top + size;',
      'row < top + size - (size > 16);',
    ]),
  },
  {
    name: 'sum in a byte',
    ...faulty('colored-paper', 'count-blue-cells.java', ['int blueCells', 'byte blueCells']),
  },
  {
    name: 'buffer of one character a cell',
    ...faulty('decompression', 'write-and-retract.c', [
      'malloc(2 * imageSize * imageColSize[0] + 1)',
      'calloc(1, 1 << 20)',
    ]),
  },
  {
    name: 'the last column never matches',
    ...faulty('friends-4-block', 'filter-columns.swift', ['0..<n - 1', '0..<max(n - 2, 1)']),
  },
  {
    name: 'rows confused with columns',
    hinted: true,
    problem: 'friends-4-block',
    language: 'swift',
    source: readFileSync('tests/fixtures/rows-and-columns.swift', 'utf8'),
  },
];
