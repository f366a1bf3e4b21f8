import { expect, test } from 'vitest';
import { findTidyings } from '@/lib/test-cases/tidying';

test.each([
  ['1 2\n', '1 2\n', []],
  ['[1,2]\n', '[1,2]', []],
  ['1 2', '1 2\n', ['finalNewline']],
  ['\ufeff1\r\n2\r\n', '1\n2\n', ['byteOrderMark', 'lineEnds']],
  ['\n1\t2 \n\n', '1 2\n', ['spacing']],
  ['1\u00a02\u200b\n', '1 2\n', ['invisible']],
  ['[\n  1,\n  2\n]', '[1,2]', ['spacing']],
  ["a = ['x',]", '["x"]', ['notation']],
  ['1  2\r\n', '1  2\n', ['lineEnds']],
])('%j stored as %j', (given, stored, tidyings) => {
  expect(findTidyings(given, stored)).toEqual(tidyings);
});
