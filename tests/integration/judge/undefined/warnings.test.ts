import { readFileSync } from 'node:fs';
import { afterAll, describe, expect, test } from 'vitest';
import { translateNote } from '@/lib/i18n/translate';
import { needs } from '../../../support/needs';
import { SUM } from '../table/tasks';
import { openDiagnoser } from './support';

const diagnoser = await openDiagnoser('c', undefined, afterAll);
const lines = readFileSync('tests/fixtures/undefined/warnings.c', 'utf8').split('\n');
const warned = lines.flatMap((text, index) => {
  const note = /\} \/\/ (.*)$/.exec(text)?.[1];
  return note ? { index, expected: `Line ${index + 1}: Warning: ${note}` } : [];
});

describe.runIf(needs('GCC', diagnoser !== null, 'sudo scripts/setup.sh'))('warnings', () => {
  // Only three are shown, so each build keeps two of the faulty lines, and all the harmless ones.
  const pairs = warned.flatMap((_, at) => (at % 2 === 0 ? [warned.slice(at, at + 2)] : []));
  test.each(pairs)('$expected', async (...kept) => {
    const others = warned.filter((each) => !kept.includes(each)).map(({ index }) => index);
    const source = lines.map((text, index) => (others.includes(index) ? '' : text)).join('\n');
    const { notes, marks } = await diagnoser.warn(SUM, source);
    expect(notes.map((note) => translateNote(note, 'en'))).toEqual(kept.map((one) => one.expected));
    expect(marks.map(({ line }) => line)).toEqual(kept.map(({ index }) => index + 1));
    for (const { note } of marks) expect(translateNote(note, 'ko')).toMatch(/^경고: [^{}]*$/);
  });

  test('doubt a variable that only some branches set, once a run has printed it unset', async () => {
    const source = `#include <stdio.h>
      int main(void) { int a, b, most; scanf("%d %d", &a, &b);
        if (a > b) most = a; if (b > a) most = b;
        printf("%d", most); }`;
    expect((await diagnoser.explain(SUM, source, '1 2')).notes).toEqual([]);
    expect((await diagnoser.explain(SUM, source, '2 2')).notes).toEqual([
      { key: 'warning.maybeUnset', params: { code: 'most' }, line: 4 },
    ]);
  });

  test('are the first three', async () => {
    const { notes } = await diagnoser.warn(SUM, lines.join('\n'));
    expect(notes.map(({ line }) => line - 1)).toEqual(warned.slice(0, 3).map(({ index }) => index));
  });
});
