// Boards by track, strength by topic and "Try again".
import path from 'node:path';
import { parse } from 'csv-parse/sync';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { withSqlite } from '@/lib/db/sqlite-file';
import { backdate } from '../../support/backdate';
import { startServer } from '../../support/server';
import { RIGHT, WRONG } from '../../support/solutions';

const ROTATE = '/problems/rotate-image';
const LIST = '/account/try-again';
const TRACK = {
  texts: [{ locale: 'en', title: 'Pair', description: '' }],
  problems: ['decompression', 'rotate-image'],
};
const failing = (problem) => ({ problem, language: 'python', source: 'raise SystemExit(1)' });

let server, stranger, admin, ann;

const runSql = (sql) =>
  withSqlite(path.join(server.folder, 'data/nemo-judge.db'), (client) =>
    client.executeMultiple(sql),
  );

async function pageText({ headers }, address) {
  return (await fetch(server.url + address, { headers })).text();
}

async function download(query) {
  return parse(await (await stranger.fetch('GET', `/leaderboard/csv${query}`)).text(), {
    bom: true,
  });
}

beforeAll(async () => {
  server = await startServer({ NEMO_LANGUAGES: 'python' });
  [stranger, admin, ann] = [server.stranger, await server.admin(), await server.learner('ann')];
  const definition = await admin.get(`${ROTATE}/definition`);
  const texts = definition.texts.map((text) => ({ ...text, clues: 'Transpose it.' }));
  await admin.ok('PUT', `${ROTATE}/definition`, { ...definition, texts });
  await admin.ok('POST', '/tracks', { slug: 'pair', ...TRACK });
  for (const code of [RIGHT, failing('colored-paper'), failing('decompression')])
    await ann.submit(code);
});
afterAll(() => server.stop());

describe('the leaderboard', () => {
  test('of a track has its problems in its order, also in the file', async () => {
    expect(await stranger.get('/leaderboard?track=pair')).toMatchObject({
      track: { slug: 'pair', title: 'Pair' },
      problems: TRACK.problems.map((slug) => ({ slug })),
      items: [{ username: 'ann', points: 100, cells: [{ state: 'tried' }, { state: 'solved' }] }],
    });
    const [headings, row] = await download('?track=pair');
    expect([headings.at(-1), ...row.slice(5)]).toEqual([
      'Rotate Image',
      'Not solved, 1 try',
      'Solved, 1 try',
    ]);
  });

  test('of a track that does not exist is a 404', async () => {
    for (const part of ['', '/csv', '/events'])
      expect((await stranger.send('GET', `/leaderboard${part}?track=none`)).body).toMatchObject({
        status: 404,
        code: 'noSuchTrack',
      });
  });

  test('of a track follows its edits live, and ends with it', async () => {
    const { revision } = await admin.ok('POST', '/tracks', { slug: 'brief', ...TRACK });
    const events = stranger.events('/leaderboard/events?track=brief');
    expect((await events.next()).value.people).toBe(1);
    await admin.ok('PUT', '/tracks/brief', { ...TRACK, revision, problems: ['decompression'] });
    expect((await events.next()).value.people).toBe(0);
    await admin.ok('DELETE', '/tracks/brief');
    expect((await events.next()).value).toEqual({});
  });

  test('names no problem once there are many, and counts solves by difficulty', async () => {
    await runSql(`
      WITH RECURSIVE numbers(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < 97)
      INSERT INTO Problem (slug, uuid, state, position, difficulty, points)
        SELECT 'filler-' || n, n, 'published', 9, 'easy', 1 FROM numbers;
      INSERT INTO ProblemText (problemId, locale, title, statement, editorial)
        SELECT id, 'en', slug, '', '' FROM Problem WHERE slug LIKE 'filler-%';`);
    onTestFinished(() =>
      runSql(`PRAGMA foreign_keys = ON; DELETE FROM Problem WHERE slug LIKE 'filler-%'`),
    );
    const byDifficulty = { easy: 1, medium: 0, hard: 0 };
    expect(await stranger.get('/leaderboard')).toMatchObject({
      problemCount: 101,
      problems: [],
      items: [{ rank: 1, username: 'ann', points: 100, solved: 1, byDifficulty, cells: [] }],
    });
    expect((await download('')).map((row) => row.slice(5))).toEqual([
      ['Easy', 'Medium', 'Hard'],
      ['1', '0', '0'],
    ]);

    await runSql(`UPDATE Problem SET state = 'draft' WHERE slug = 'filler-1'`);
    expect((await stranger.get('/leaderboard')).items[0].cells).toHaveLength(100);
    expect((await stranger.get('/leaderboard?columns=99')).items[0].cells).toEqual([]);
    expect(await pageText(stranger, '/leaderboard')).not.toContain('filler-');
    const boards = await pageText(stranger, '/leaderboard/by/problem');
    expect(boards.match(/href="\/leaderboard\/[\w-]+"/g)).toHaveLength(50);
    expect(boards).toContain('Solved by 1 person');
  });
});

describe('strength by topic', () => {
  const topicsFor = async (reader) => {
    const { topics } = await reader.get('/users/ann');
    return topics.map(({ tag, solved, tried, total, level }) => [tag, solved, tried, total, level]);
  };
  const OF_SOLVED = [
    ['grid', 1, 0, null, null],
    ['in-place', 1, 0, null, null],
  ];

  test('has a level only where enough was tried', async () => {
    expect(await topicsFor(stranger)).toEqual([
      ['grid', 1, 2, 4, 'weak'],
      ['in-place', 1, 0, 1, null],
      ['divide-and-conquer', 0, 2, 2, null],
      ['recursion', 0, 2, 2, null],
      ['string', 0, 1, 1, null],
    ]);
  });

  test('counts only what the reader has solved, if they hide tags', async () => {
    await ann.ok('PATCH', '/account', { hidesTags: true });
    onTestFinished(() => ann.ok('PATCH', '/account', { hidesTags: false }));
    expect(await topicsFor(ann)).toEqual(OF_SOLVED);
    expect(await topicsFor(stranger)).toHaveLength(5);
  });

  test('or if the site does', async () => {
    await admin.ok('PATCH', '/settings', { tagsVisible: 'afterSolving' });
    onTestFinished(() => admin.ok('PATCH', '/settings', { tagsVisible: 'always' }));
    expect(await topicsFor(ann)).toEqual(OF_SOLVED);
    expect(await topicsFor(stranger)).toEqual([]);
  });
});

describe('Try again', () => {
  const reasonsOf = async (learner) => (await learner.get(LIST)).items.map(({ reason }) => reason);
  const openHint = (learner) => learner.ok('PUT', `${ROTATE}/clues/1`);
  const saveDraft = (learner, source) =>
    learner.ok('PUT', `${ROTATE}/drafts`, { language: 'python', source });
  const draftOf = async (learner) => (await learner.get(`${ROTATE}/drafts`)).items[0].source;
  const FRESH_START = `${LIST}/rotate-image/fresh-start`;

  test('has a failure from a week later until the solve, and only for its owner', async () => {
    const learner = await server.learner();
    await learner.submit(WRONG);
    await backdate(server, learner.name, 6);
    expect(await reasonsOf(learner)).toEqual([]);
    await backdate(server, learner.name, 1);
    await learner.submit(WRONG);
    expect(await reasonsOf(learner)).toEqual(['failed']);
    for (const address of ['/', `/users/${learner.name}`]) {
      expect(await pageText(learner, address)).toContain('>Not solved yet<');
      expect(await pageText(admin, address)).not.toContain('>Not solved yet<');
    }

    await learner.submit(RIGHT);
    await openHint(learner);
    expect(await reasonsOf(learner)).toEqual([]);
    await backdate(server, learner.name, 8);
    expect(await reasonsOf(learner)).toEqual([]);
    expect((await learner.send('POST', FRESH_START)).body).toMatchObject({
      status: 404,
      code: 'notToTryAgain',
    });
  });

  test('has a solve with hints until it is solved afresh, and loses no code', async () => {
    const learner = await server.learner();
    const tidied = `${RIGHT.source}# tidied\n`;
    await openHint(learner);
    await learner.submit(RIGHT);
    await learner.submit(RIGHT);
    await saveDraft(learner, tidied);
    await backdate(server, learner.name, 8);
    expect(await learner.get(LIST)).toMatchObject({
      total: 1,
      items: [{ slug: 'rotate-image', reason: 'hints', hasOldCode: true }],
    });

    const { starters } = await learner.get(ROTATE);
    await learner.ok('POST', FRESH_START);
    expect(await draftOf(learner)).toBe(starters.python);
    const { items: history } = await learner.get(`${ROTATE}/drafts/history?language=python`);
    expect(history).toMatchObject([{ source: tidied, reason: 'replaced' }]);

    for (const [source, left] of [
      ['# a new attempt', '# a new attempt'],
      [RIGHT.source, starters.python],
    ]) {
      await saveDraft(learner, source);
      await learner.ok('POST', FRESH_START);
      expect(await draftOf(learner)).toBe(left);
    }
    await learner.submit(RIGHT);
    expect(await reasonsOf(learner)).toEqual([]);
  });

  test('leaves out sealed submissions, as the profile does', async () => {
    const learner = await server.learner();
    const { id } = await learner.submit(WRONG);
    await backdate(server, learner.name, 8);
    await runSql(`UPDATE Submission SET isSealed = 1 WHERE id = ${id}`);
    expect(await reasonsOf(learner)).toEqual([]);
    expect(await stranger.get(`/users/${learner.name}`)).toMatchObject({
      activity: [],
      languages: [],
    });
  });
});
