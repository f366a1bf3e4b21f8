import { expect, test } from 'vitest';
import { htmlOf, renderStoredTexts, renderTexts } from '@/lib/markdown/stored';
import { inThread } from '@/lib/threads/in-thread';
import { tempFolder } from '../../support/folders';
import { openServices } from '../../support/services';

const ENDLESS = '*.*..*.*.*\n'.repeat(20_000);
/** It passes the limit on size, which takes less of a test's time than the one on time. */
const TOO_LARGE = `<b>\n\n[a]: /${'x'.repeat(100_000)}\n\n${'[a] '.repeat(100)}`;

test('a thread that passes its time is ended, and holds up no other text', async () => {
  const slow = inThread('markdown', ENDLESS, 2);
  const quick = ['a', 'b', 'c'].map((text) => inThread('markdown', text, 60));
  expect(await Promise.all([slow, ...quick])).toEqual([null, '<p>a</p>', '<p>b</p>', '<p>c</p>']);
});

test('a text is rendered when it is saved, and then only read', async () => {
  const { db } = await openServices(tempFolder());
  await renderTexts(db, [{ locale: 'en', statement: '![](a.png)', editorial: '' }]);
  expect(await htmlOf(db, 'sum', '![](a.png)')).toContain(
    'src="/api/v1/problems/sum/images/a.png"',
  );
  await db.renderedText.updateMany({ data: { html: 'stored' } });
  expect(await htmlOf(db, 'sum', '![](a.png)')).toBe('stored');
});

test('a new text past a limit is refused by name, every time', async () => {
  const { db } = await openServices(tempFolder());
  const save = () => renderTexts(db, [{ locale: 'ko', statement: 'a', editorial: TOO_LARGE }]);
  const refusal = { status: 422, details: { params: { locale: 'ko', part: 'editorial' } } };
  await expect(save()).rejects.toMatchObject(refusal);
  await expect(save()).rejects.toMatchObject(refusal);
});

test('an upgraded site’s texts are rendered, and one past a limit is plain text that can be saved again', async () => {
  const { db } = await openServices(tempFolder());
  const text = { locale: 'en', title: 'Old', statement: TOO_LARGE, editorial: '*old*' };
  await db.problem.create({
    data: {
      slug: 'old',
      position: 1,
      difficulty: 'easy',
      points: 1,
      texts: { create: text },
    },
  });
  await db.renderedText.create({ data: { key: 'of no text', html: 'unused' } });
  await renderStoredTexts(db);
  const stored = (await db.renderedText.findMany()).map(({ html }) => html);
  expect(stored.sort()).toEqual(['<p><em>old</em></p>', null]);
  expect(await htmlOf(db, 'old', TOO_LARGE)).toMatch(/^<p class="as-typed">&lt;b>\n\n\[a\]: /);
  await expect(renderTexts(db, [text])).resolves.toBeUndefined();
});
