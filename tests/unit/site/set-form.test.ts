import { expect, test } from 'vitest';
import { mergeForms } from '@/app/sets/form/set-form';

const base = {
  title: 'Week 1',
  opensAt: '2026-03-02T09:00',
  dueAt: '2026-03-09T09:00',
  problems: ['a', 'b'],
};
const merge = (mine, theirs) =>
  mergeForms({ base, mine: { ...base, ...mine }, theirs: { ...base, ...theirs } });

test('a stale form keeps a due time that was moved, or taken away', () => {
  for (const dueAt of ['2026-03-10T09:00', ''])
    expect(merge({ title: 'One' }, { dueAt })).toEqual({
      form: { ...base, title: 'One', dueAt },
      conflicts: [],
    });
});

test.each([
  ['abc', 'abd', 'abdc', []],
  ['abc', 'abc', 'abc', []],
  ['bc', 'bad', 'bdc', []],
  ['ba', 'ab', 'ba', []],
  ['ba', 'abc', 'ba', ['problems']],
  ['a', 'b', 'a', ['problems']],
])('from the problems ab, mine %s and theirs %s give %s', (mine, theirs, merged, conflicts) => {
  expect(merge({ problems: [...mine] }, { problems: [...theirs] })).toEqual({
    form: { ...base, problems: [...merged] },
    conflicts,
  });
});
