import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { createProblem } from '@/lib/problems/definitions';
import { problemDefinition } from '@/lib/schemas';
import { createTrack, moveTrack } from '@/lib/tracks/edit';
import { countSolved, findNextProblem, findStartingPoint } from '@/lib/tracks/next-problem';
import { listTracks } from '@/lib/tracks/tracks';
import { useStacks } from '../../support/played-workers';
import { createDraft, largestProblem } from '../../support/problems';
import { startServer } from '../../support/server';

const texts = (title) => [{ locale: 'en', title, description: '' }];
const refusal = (status, code) => ({ status, body: { code } });

describe('the routes', () => {
  let server, admin, learner;
  beforeAll(async () => {
    server = await startServer({ NEMO_WORKERS: '0' });
    [admin, learner] = [await server.admin(), await server.learner()];
  });
  afterAll(() => server?.stop());

  test('an admin makes, edits, moves and deletes a track, and a stale save is refused', async () => {
    const track = {
      slug: 'week',
      texts: texts('Week'),
      problems: ['decompression', 'rotate-image'],
    };
    const { revision } = await admin.ok('POST', '/tracks', track);
    await admin.ok('POST', '/tracks', { ...track, slug: 'other' });
    const post = (changes) => admin.send('POST', '/tracks', { ...track, slug: 'x', ...changes });
    expect(await post({ slug: 'week' })).toMatchObject(refusal(409, 'trackSlugTaken'));
    expect(await post({ problems: ['nowhere'] })).toMatchObject(refusal(422, 'noSuchProblem'));
    for (const bad of [{ slug: 'A b' }, { texts: [] }, { texts: [...texts('A'), ...texts('B')] }])
      expect((await post(bad)).body.code, JSON.stringify(bad)).toMatch(/invalid/i);

    const edit = {
      revision,
      texts: [...texts('Week'), { locale: 'ko', title: '1주차' }],
      problems: ['rotate-image', 'colored-paper', 'rotate-image'],
    };
    const saves = await Promise.all([1, 2].map(() => admin.send('PUT', '/tracks/week', edit)));
    expect(saves.map(({ status }) => status).sort()).toEqual([200, 409]);
    await admin.ok('PUT', '/tracks/week/position', { position: 9 });
    expect((await server.stranger.get('/tracks?lang=ko')).items).toMatchObject([
      { slug: 'other', title: 'Week' },
      { slug: 'week', title: '1주차', problems: ['rotate-image', 'colored-paper'] },
    ]);
    expect(await learner.get('/problems/rotate-image/next')).toEqual({
      problem: { slug: 'decompression', title: expect.any(String) },
      track: { slug: 'other', title: 'Week' },
    });

    for (const slug of ['week', 'other']) await admin.ok('DELETE', `/tracks/${slug}`);
    expect(await admin.send('PUT', '/tracks/week', edit)).toMatchObject(
      refusal(404, 'noSuchTrack'),
    );
    expect((await admin.get('/problems')).items).toHaveLength(4);
  });

  test('a learner sees neither a draft in a track, nor a track that has nothing else', async () => {
    const { slug } = await createDraft(admin);
    await admin.ok('POST', '/tracks', { slug: 'secret', texts: texts('Secret'), problems: [slug] });
    const problems = ['rotate-image', slug, 'decompression'];
    await admin.ok('POST', '/tracks', { slug: 'mixed', texts: texts('Mixed'), problems });

    expect((await admin.get('/tracks')).items.map((each) => each.problems)).toEqual([
      [slug],
      problems,
    ]);
    expect((await learner.get('/tracks')).items).toMatchObject([
      { slug: 'mixed', problems: ['rotate-image', 'decompression'] },
    ]);
    expect((await learner.send('GET', '/tracks/secret')).status).toBe(404);
    expect((await learner.send('GET', `/problems/${slug}/next`)).status).toBe(404);
    for (const client of [learner, admin])
      expect((await client.get('/problems/rotate-image/next')).problem.slug).toBe('decompression');
    for (const address of ['/', '/tracks', '/tracks/mixed', '/api/v1/tracks/mixed']) {
      const text = await (await fetch(server.url + address, { headers: learner.headers })).text();
      expect(text, address).toContain('Mixed');
      expect(text, address).not.toMatch(new RegExp(`${slug}|Largest|Secret`));
    }
  });
});

describe.each(useStacks().stacks)('%s', (_stack, openSite) => {
  test('a learner is led through their track, back to what they passed over, and on to the list', async () => {
    const { db } = await openSite();
    for (const slug of ['a', 'b', 'exam', 'c', 'd'])
      await createProblem(db, { slug, ...problemDefinition.parse(largestProblem()), tests: [] });
    await db.problem.updateMany({ data: { state: 'published' } });
    const problem = (slug) => db.problem.findUnique({ where: { slug } });
    const hidden = { create: { problemId: (await problem('exam')).id, position: 0 } };
    await db.problemSet.create({
      data: { title: 'Exam', opensAt: new Date('2999'), problems: hidden },
    });
    await createTrack(db, { slug: 'other', texts: texts('Other'), problems: ['a', 'd'] });
    await createTrack(db, {
      slug: 'main',
      texts: texts('Main'),
      problems: ['c', 'b', 'exam', 'a'],
    });
    const person = await db.user.create({ data: { username: 'ann', name: 'ann', email: 'ann' } });
    const reader = { person: { ...person, memberships: [] }, locale: 'en' };
    const brief = (offer) => [offer.kind, offer.problem?.slug, offer.track?.slug];
    const start = async () => brief(await findStartingPoint(db, reader));
    let minutes = 0;
    async function work(slug, { solves }) {
      const owned = { userId: person.id, problemId: (await problem(slug)).id };
      const updatedAt = new Date(++minutes * 60_000);
      await db.draft.create({ data: { ...owned, language: `${minutes}`, source: '', updatedAt } });
      if (solves)
        await db.standing.create({
          data: { ...owned, judged: 1, accepted: 1, solvedAt: updatedAt },
        });
      return start();
    }

    expect(await start()).toEqual(['start', 'a', 'other']);
    await moveTrack(db, 'main', 1);
    expect(await start()).toEqual(['start', 'c', 'main']);
    await moveTrack(db, 'main', 2);
    expect(await work('b', { solves: false })).toEqual(['resume', 'b', 'main']);
    expect(await work('b', { solves: true })).toEqual(['next', 'a', 'main']);
    expect(await work('a', { solves: true })).toEqual(['next', 'c', 'main']);
    expect(await work('c', { solves: true })).toEqual(['next', 'd', undefined]);
    expect(await work('d', { solves: true })).toEqual(['next', 'largest', undefined]);
    expect(await findNextProblem(db, await problem('largest'), reader)).toEqual({
      problem: null,
      track: null,
    });
    expect(await countSolved(db, reader)).toEqual({ solved: 4, total: 5 });
    expect(await listTracks(db, reader)).toMatchObject([
      { solved: 2 },
      { solved: 3, problems: ['c', 'b', 'a'] },
    ]);
  });
});
