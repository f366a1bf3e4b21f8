import { afterAll, beforeAll, expect, test } from 'vitest';
import { MAX_DRAFT_VERSIONS } from '@/lib/base/limits';
import { startServer } from '../../support/server';

const DRAFTS = '/problems/rotate-image/drafts';
const HISTORY = `${DRAFTS}/history`;
const INPUTS = '/problems/rotate-image/run-inputs';

let server;
beforeAll(async () => void (server = await startServer({ NEMO_WORKERS: '0' })));
afterAll(() => server?.stop());

async function newLearner() {
  const learner = await server.learner();
  return {
    learner,
    save: async (source: string, revision?: number) =>
      (await learner.send('PUT', DRAFTS, { language: 'python', source, revision })).status,
    keep: (source: string, reason: string) =>
      learner.ok('POST', HISTORY, { language: 'python', source, reason }),
    draft: async () => (await learner.get(DRAFTS)).items[0],
    history: async () =>
      (await learner.get(`${HISTORY}?language=python`)).items.map(
        ({ source, reason }) => `${reason} ${source}`,
      ),
  };
}

test('a stale save of a draft is refused, unless it repeats the one that was stored', async () => {
  const { save, draft } = await newLearner();
  expect(await save('first', 0)).toBe(204);
  expect(await save('other', 0)).toBe(409);
  expect(await save('second', 1)).toBe(204);
  expect(await save('second', 1)).toBe(204);
  expect(await save('stale', 1)).toBe(409);
  expect(await draft()).toMatchObject({ source: 'second', revision: 2 });
});

test('of saves from one revision at once, exactly one is stored', async () => {
  const { save, draft } = await newLearner();
  const statuses = await Promise.all([0, 1, 2, 3, 4].map((index) => save(`${index}`, 0)));
  expect(statuses.toSorted()).toEqual([204, 409, 409, 409, 409]);
  expect(await draft()).toMatchObject({ source: `${statuses.indexOf(204)}`, revision: 1 });
});

test('a save with no revision works, and what it replaces goes into the history', async () => {
  const { save, draft, history } = await newLearner();
  await save('browser', 0);
  expect(await save('program')).toBe(204);
  expect(await save('program again')).toBe(204);
  expect(await draft()).toMatchObject({ source: 'program again', revision: 3 });
  expect(await history()).toEqual(['replaced program', 'replaced browser']);
});

test('typing leaves a version now and then, and a paste over everything leaves one at once', async () => {
  const { save, history } = await newLearner();
  const steps = ['a', 'a\nb', 'a\nb\nc', 'a\nb\ncd', 'pasted'];
  for (const [revision, source] of steps.entries()) await save(source, revision);
  expect(await history()).toEqual(['earlier a\nb\ncd', 'earlier a']);
});

test('a conflict outlasts other versions, and is pointed out until it is settled', async () => {
  const { save, keep, draft, history } = await newLearner();
  await save('theirs');
  await keep('theirs', 'conflict');
  for (let count = 0; count < MAX_DRAFT_VERSIONS + 3; count++) await save(`mine ${count}`);
  expect(await history()).toHaveLength(MAX_DRAFT_VERSIONS + 1);
  expect(await history()).toContain('conflict theirs');
  expect((await draft()).hasConflict).toBe(true);

  await keep('theirs', 'replaced');
  expect((await history())[0]).toBe('replaced theirs');
  expect((await draft()).hasConflict).toBe(false);
});

test('Run inputs carry a revision too', async () => {
  const { learner } = await newLearner();
  const save = async (inputs: string[], revision?: number) =>
    (await learner.send('PUT', INPUTS, { inputs, revision })).status;
  expect(await learner.get(INPUTS)).toEqual({ inputs: null, revision: 0 });
  expect([await save(['a'], 0), await save(['b'], 0), await save(['c'])]).toEqual([204, 409, 204]);
  expect(await learner.get(INPUTS)).toEqual({ inputs: ['c'], revision: 2 });
});

test('a tab of the previous person at a computer reads nothing of the next', async () => {
  const { learner, keep } = await newLearner();
  await keep('private', 'replaced');
  for (const path of [`${DRAFTS}?`, `${HISTORY}?language=python&`, `${INPUTS}?`])
    expect((await learner.send('GET', `${path}account=previous`)).status).toBe(401);
  expect(await (await newLearner()).history()).toEqual([]);
});
