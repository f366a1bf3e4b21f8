import { expect, test } from 'vitest';
import { splitClues } from '@/lib/base/clues';

test.each([
  ['nothing', ' \n', []],
  ['blank lines around', 'One.\n\n---\n\nTwo\nlines.\n', ['One.', 'Two\nlines.']],
  ['no blank lines, and Windows’ line ends', 'One.\r\n---  \r\nTwo.', ['One.', 'Two.']],
  ['spare separators', '---\nOne.\n---\n\n-----\nTwo.\n---', ['One.', 'Two.']],
  ['a table, and dashes in a line', 'a | b\n--- | ---\n1 --- 2', ['a | b\n--- | ---\n1 --- 2']],
  ['a code block', '```\n---\n```\n---\nTwo.', ['```\n---\n```', 'Two.']],
  [
    'a fence within a longer one',
    '````\n```\n---\n````\n---\nTwo.',
    ['````\n```\n---\n````', 'Two.'],
  ],
  ['code within a line', '```a```\n---\nTwo.', ['```a```', 'Two.']],
  ['indented code', 'One.\n---\n\n    x\n    ---', ['One.', '    x\n    ---']],
])('hints are parted rightly with %s', (_case, text, clues) => {
  expect(splitClues(text)).toEqual(clues);
});
