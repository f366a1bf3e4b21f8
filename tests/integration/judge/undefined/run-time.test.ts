import { readFileSync } from 'node:fs';
import { afterAll, describe, expect, test } from 'vitest';
import { translateNote } from '@/lib/i18n/translate';
import { needs } from '../../../support/needs';
import { SUM } from '../table/tasks';
import { openDiagnoser } from './support';

function casesIn(source) {
  return source.split('\n').flatMap((text, index) => {
    const [, number, verdict, note] = /\/\/ (\d+)(?: (TLE))?: (.*)$/.exec(text) ?? [];
    const expected = note === 'nothing' ? [] : [`Line ${index + 1}: ${note}`];
    return number ? { number, verdict, expected } : [];
  });
}

for (const [language, sandbox] of [
  ['c', 'bubblewrap'],
  ['c', 'landlock'],
  ['cpp', undefined],
]) {
  const diagnoser = await openDiagnoser(language, sandbox, afterAll);
  const source = readFileSync(`tests/fixtures/undefined/faults.${language}`, 'utf8');
  const name = `${language} under ${sandbox ?? 'the strongest sandbox'}`;

  describe.runIf(needs(name, diagnoser !== null, 'sudo scripts/setup.sh'))(name, () => {
    test.each(casesIn(source))('case $number', async ({ number, verdict, expected }) => {
      const { notes, marks } = await diagnoser.explain(SUM, source, `${number} 12345\n`, verdict);
      const faults = notes.filter(({ key }) => key.startsWith('fault.'));
      expect(faults.map((note) => translateNote(note, 'en'))).toEqual(expected);
      for (const { line, ...note } of faults) {
        expect(marks[0]).toMatchObject({ line, note });
        expect(translateNote(note, 'ko')).toMatch(/^[^{}]*[가-힣][^{}]*$/);
      }
    });
  });
}
