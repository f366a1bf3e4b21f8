import { expect, test } from 'vitest';
import { z } from 'zod';
import { ENDPOINTS } from '@/lib/api/endpoints';
import { refusalOfIssue, translateIssue } from '@/lib/base/issues';
import { translateRefusal } from '@/lib/base/translate-refusal';
import { namedApart } from '@/lib/problems/test-names';
import * as schemas from '@/lib/schemas';

const GENERATION = { shape: 'random', sizes: [1] };

test.each([
  [schemas.newToken, { name: ' ' }, 'Check the name: Fill this in.', '이름: 이 칸을 채워 주세요.'],
  [
    schemas.newTest,
    { input: '', name: 'a'.repeat(81) },
    'Check the name: It can have at most 80 characters.',
    '이름: 80자까지 쓸 수 있습니다.',
  ],
  [
    schemas.generation,
    { ...GENERATION, count: 201 },
    'Check the count: It can be at most 200.',
    '개수: 200 이하여야 합니다.',
  ],
  [
    schemas.generation,
    { ...GENERATION, shape: 'two words' },
    'Check the shape: Use one word of up to 40 Latin letters, digits, - and _.',
    '모양: 영문자, 숫자, -, _로 된 40자 이내의 한 단어를 쓰세요.',
  ],
  [
    schemas.stateChange,
    { state: 'live' },
    'state: Choose one of: draft, published, archived.',
    'state: 다음 중 하나를 고르세요: draft, published, archived',
  ],
])('a refusal names the field and the rule (%#)', (schema, value, english, korean) => {
  const refusal = refusalOfIssue(schema.safeParse(value).error.issues[0]);
  expect([translateRefusal(refusal, 'en'), translateRefusal(refusal, 'ko')]).toEqual([
    english,
    korean,
  ]);
});

test('no value in any field of any request gets one of zod’s own sentences', () => {
  const values = [
    undefined,
    null,
    '',
    '\0',
    'a'.repeat(300),
    -1,
    0.5,
    1e12,
    true,
    [],
    [{}],
    { a: 1 },
  ];
  const issues = Object.values(ENDPOINTS)
    .flatMap(({ body, query }) => [body, query])
    .filter((schema) => schema instanceof z.ZodObject)
    .flatMap((schema) =>
      values.flatMap((value) => {
        const fields = [...Object.keys(schema.shape), 'unknown'].map((field) => [field, value]);
        return schema.safeParse(Object.fromEntries(fields)).error?.issues ?? [];
      }),
    );
  expect(issues.length).toBeGreaterThan(500);
  for (const issue of issues) {
    expect(translateIssue(issue, 'en')).not.toMatch(
      /Invalid|Too (big|small)|Unrecognized|remarks\./,
    );
    expect(translateIssue(issue, 'ko')).toMatch(/[가-힣]/);
  }
});

test('tests of one name are numbered, within the length of a name', () => {
  const long = 'a'.repeat(80);
  const tests = [long, long, 'b', 'b-2', 'b', ''].map((name) => ({ name }));
  expect(namedApart(tests).map(({ name }) => name)).toEqual([
    long,
    `${'a'.repeat(78)}-2`,
    'b',
    'b-2',
    'b-3',
    'test-6',
  ]);
});
