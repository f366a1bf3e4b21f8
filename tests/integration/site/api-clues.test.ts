// Hints that open one at a time, and tags, from the studio to a learner and through a package.
import { cpSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { readProblemFolder } from '@/lib/problems/folder';
import { tempFolder } from '../../support/folders';
import { createDraft, largestProblem } from '../../support/problems';
import { startServer } from '../../support/server';

const TEXTS = [
  {
    locale: 'en',
    title: 'Largest',
    statement: 'Find it.',
    clues: 'Nudge $x$.\n---\nPush ![](b.svg)\n---\nShove <script>.',
  },
  { locale: 'ko', title: '최댓값', statement: '찾으세요.', clues: '하나\n\n---\n\n둘' },
];

let server, admin;
beforeAll(async () => {
  server = await startServer({ NEMO_LANGUAGES: 'javascript' });
  admin = await server.admin();
});
afterAll(() => server.stop());

async function publish(texts = TEXTS, tags = []) {
  const problem = await createDraft(admin, { ...largestProblem(), texts, tags }, ['[1,2]']);
  expect((await problem.publish()).status).toBe(200);
  return problem;
}

const outcomeOf = ({ status, body }) => `${status} ${body.code ?? body.opened.length}`;

test('a hint is given only once it is opened, in order, and that is recorded', async () => {
  const { path, slug } = await publish();
  await admin.ok('PUT', `${path}/images/b.svg`, '<svg xmlns="http://www.w3.org/2000/svg"></svg>');
  const [learner, other] = [await server.learner(), await server.learner()];
  const open = async (number) => outcomeOf(await learner.send('PUT', `${path}/clues/${number}`));
  const imageFor = async (client) => (await client.fetch('GET', `${path}/images/b.svg`)).status;

  const detail = await learner.get(path);
  expect(detail.clueCount).toBe(3);
  const page = await (await fetch(server.url + path, { headers: learner.headers })).text();
  expect(page).toContain('Find it.');
  expect(page + JSON.stringify(detail)).not.toMatch(/Nudge|Shove/);
  expect(await learner.get(`${path}/clues`)).toEqual({ total: 3, opened: [] });
  expect(await open(2)).toBe('409 clueOutOfOrder');
  for (const number of [0, 4, 1.5, 'first']) expect(await open(number)).toBe('404 noSuchClue');

  expect(await Promise.all([open(1), open(1)])).toEqual(['200 1', '200 1']);
  const {
    opened: [first],
  } = await learner.get(`${path}/clues`);
  expect(first).toMatchObject({
    number: 1,
    text: 'Nudge $x$.',
    html: expect.stringContaining('katex'),
  });
  expect([await imageFor(learner), await imageFor(admin)]).toEqual([404, 200]);
  expect([await open(2), await open(1)]).toEqual(['200 2', '200 2']);
  expect([await imageFor(learner), await imageFor(other)]).toEqual([200, 404]);
  expect((await other.get(`${path}/clues`)).opened).toEqual([]);

  expect(await open(3)).toBe('200 3');
  expect((await learner.get(`${path}/clues`)).opened[2].html).not.toContain('<script');
  expect(await learner.get(`${path}/clues?lang=ko`)).toMatchObject({
    total: 2,
    opened: [{ text: '하나' }, { text: '둘' }],
  });
  expect((await learner.get('/account/export')).cluesOpened).toMatchObject([
    { problem: slug, number: 1, openedAt: first.openedAt },
    { number: 2 },
    { number: 3 },
  ]);

  await admin.ok('PUT', `${path}/state`, { state: 'draft' });
  expect(outcomeOf(await learner.send('GET', `${path}/clues`))).toBe('404 noSuchProblem');
  expect(await open(1)).toBe('404 noSuchProblem');
});

test('an edit reaches the hints and the search, and a package carries both', async () => {
  const { path, slug } = await publish(TEXTS, ['stack']);
  const found = async (query) =>
    (await server.stranger.get(`/problems?${query}`)).items.map((each) => each.slug);
  expect(await found('tag=stack')).toEqual([slug]);

  const texts = [
    { ...TEXTS[0], title: 'Tallest' },
    { ...TEXTS[1], clues: '' },
  ];
  const tags = ['zeta', 'heap'];
  const edit = { ...(await admin.get(`${path}/definition`)), texts, tags };
  const tooMany = [{ ...TEXTS[0], clues: 'a\n---\n'.repeat(21) }];
  const refused = await admin.send('PUT', `${path}/definition`, { ...edit, texts: tooMany });
  expect(refused).toMatchObject({
    status: 422,
    body: { detail: expect.stringContaining('20 hints') },
  });
  await admin.ok('PUT', `${path}/definition`, edit);
  expect([await found('tag=stack'), await found('search=tallest&tag=힙')]).toEqual([[], [slug]]);
  const inKorean = await admin.ok('PUT', `${path}/clues/1?lang=ko`);
  expect(inKorean).toMatchObject({ total: 3, opened: [{ text: 'Nudge $x$.' }] });

  const zip = Buffer.from(await (await admin.fetch('GET', `${path}/export`)).arrayBuffer());
  expect(
    (await admin.upload('/problems/import', 'copy.zip', zip, { slug: 'copy' })).body.warnings,
  ).toEqual([]);
  expect(await admin.get('/problems/copy/definition')).toMatchObject({
    tags,
    texts: texts.map(({ clues }) => ({ clues })),
  });
});

test('a folder has its hints in a file for each language', () => {
  const folder = path.join(tempFolder(), 'rotate-image');
  cpSync('problems/rotate-image', folder, { recursive: true });
  const write = (text) => writeFileSync(path.join(folder, 'hints.ko.md'), text);
  write('\ufeff하나\n---\n둘');
  expect(readProblemFolder(folder).texts.map(({ clues }) => clues)).toEqual(['', '하나\n---\n둘']);
  write('a\n---\n'.repeat(21));
  expect(() => readProblemFolder(folder)).toThrow(/hints\.ko\.md: .*20 hints/);
});
