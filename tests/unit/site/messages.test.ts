import { parse, TYPE } from '@formatjs/icu-messageformat-parser';
import { expect, test } from 'vitest';
import { MESSAGES } from '@/lib/i18n/messages';
import { negotiateLocale } from '@/lib/i18n/negotiate';

function placeholdersIn(elements) {
  return elements.flatMap(({ type, value, children = [], options = {} }) => [
    ...(type === TYPE.literal || type === TYPE.pound ? [] : [value]),
    ...placeholdersIn(children),
    ...Object.values(options).flatMap((option) => placeholdersIn(option.value)),
  ]);
}

function outline(messages) {
  if (typeof messages === 'string') return new Set(placeholdersIn(parse(messages)));
  return Object.fromEntries(Object.entries(messages).map(([key, inner]) => [key, outline(inner)]));
}

test('English and Korean have the same keys, each with the same placeholders', () => {
  const english = outline(MESSAGES.en);
  expect(english.admin.testCount).toEqual(new Set(['total', 'samples']));
  expect(outline(MESSAGES.ko)).toEqual(english);
});

test.each([
  [null, 'en'],
  ['*', 'en'],
  ['ko-KR,ko;q=0.9,en;q=0.8', 'ko'],
  ['en;q=0.5, KO', 'ko'],
  ['ja, ko;q=0.2', 'ko'],
  ['ko;q=0, fr', 'en'],
  [';;;=', 'en'],
])('Accept-Language %j gives %s', (header, locale) => {
  expect(negotiateLocale(header)).toBe(locale);
});
