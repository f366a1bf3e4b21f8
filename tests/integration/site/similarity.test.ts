import { afterAll, beforeAll, expect, test } from 'vitest';
import { browserOf } from '../../support/browser-client';
import { createClass, type TestClass } from '../../support/classes';
import type { Client } from '../../support/client';
import { COPIED } from '../../support/copied-programs';
import { type Server, startServer } from '../../support/server';
import { RIGHT } from '../../support/solutions';

const { original, copy, independent } = COPIED.python;
const python = (source: string, problem = 'rotate-image') => ({
  problem,
  language: 'python',
  source,
});

let server: Server;
let course: TestClass;

beforeAll(async () => {
  server = await startServer({ NEMO_LANGUAGES: 'python' });
  course = await createClass(server, { learners: 4 });
});
afterAll(() => server.stop());

const namesOf = (...people: Client[]) => people.map(({ name }) => name).sort();

async function pairPage(reader: Client, setId: number, [first, second]: string[]) {
  const query = new URLSearchParams({ of: 'rotate-image', first, second });
  const page = await fetch(`${server.url}/sets/${setId}/manage/similarity?${query}`, {
    headers: (await browserOf(server.stranger, reader.name)).client.headers,
  });
  return page.text();
}

test("a set's staff get its pairs, from the work that counts", async () => {
  const { learners, assistant, teacher, outsider } = course;
  const [author, copier, loner, vandal] = learners;
  await loner.submit(python(original));
  const problems = ['rotate-image', 'decompression'];
  const { id } = await course.createSet({ problems, countsEarlierWork: false });
  const path = `/sets/${id}/similarity`;
  expect(await assistant.get(path)).toEqual({ items: [], next: null, skipped: [], withheld: 0 });

  const source = await author.submit(python(original));
  await copier.submit(python(`${copy}# <b>mine</b>\n`));
  await loner.submit(python(independent));
  const huge = await vandal.submit(python(`x = [${'1,'.repeat(60_000)}]`));
  for (const other of [teacher, outsider]) await other.submit(python(original));
  const { starters } = await author.get('/problems/decompression');
  for (const idle of [author, loner]) await idle.submit(python(starters.python, 'decompression'));

  const { items, skipped } = await assistant.get(path);
  expect(items).toHaveLength(4);
  const usernames = namesOf(author, copier);
  expect(items[0]).toMatchObject({ problem: 'rotate-image', usernames, similarity: 1 });
  expect(items[0].submissions[usernames.indexOf(author.name)].id).toBe(source.id);
  expect(items[1].similarity).toBeLessThan(0.35);
  expect(items[3]).toMatchObject({ problem: 'decompression', similarity: 0 });
  expect(skipped).toEqual([
    { problem: 'rotate-image', username: vandal.name, submissionId: huge.id },
  ]);

  const start = await teacher.get(`${path}?limit=3`);
  const rest = await teacher.get(`${path}?limit=3&cursor=${start.next}`);
  expect([[...start.items, ...rest.items], rest.next]).toEqual([items, null]);
  expect((await teacher.get(`${path}?problem=decompression`)).items).toEqual([items[3]]);
  expect((await teacher.send('GET', `${path}?problem=nothing`)).status).toBe(404);
  for (const refused of [author, outsider])
    expect((await refused.send('GET', path)).status).toBe(403);

  const page = await pairPage(assistant, id, usernames);
  expect(page).toMatch(/<mark[^>]*>[^<]*while d \* d/);
  expect(page).toContain('&lt;b&gt;mine');
  expect(await pairPage(author, id, usernames)).not.toContain('while d');
  expect(await pairPage(assistant, id, namesOf(author, outsider))).toContain('not among the pairs');

  // The first accepted submission takes the copy's place, and stays.
  await copier.submit(RIGHT);
  await copier.submit(python(copy));
  expect((await assistant.get(path)).items[0].similarity).toBeLessThan(0.35);
});

test("it is no way into another class's exam", async () => {
  const [examined, prying] = [await createClass(server), await createClass(server)];
  const dueAt = new Date(Date.now() + 3_600_000).toISOString();
  const exam = await examined.createSet({ kind: 'exam', dueAt });
  const homework = await prying.createSet();
  for (const learner of examined.learners) await prying.add(learner);
  for (const learner of [...examined.learners, ...prying.learners])
    await learner.submit(python(original));

  const [examinees, others] = [namesOf(...examined.learners), namesOf(...prying.learners)];
  expect((await examined.teacher.get(`/sets/${exam.id}/similarity`)).items).toMatchObject([
    { usernames: examinees, similarity: 1 },
  ]);
  expect(await prying.teacher.get(`/sets/${homework.id}/similarity`)).toMatchObject({
    items: [{ usernames: others }],
    withheld: 2,
  });
  expect(await pairPage(prying.teacher, homework.id, examinees)).not.toContain('while d');

  expect(await pairPage(prying.assistant, homework.id, others)).toContain('while d');
  await examined.add(prying.assistant);
  expect(await pairPage(prying.assistant, homework.id, others)).not.toContain('while d');
});
