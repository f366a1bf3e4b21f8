// How a site comes by the built-in problems and tracks.
import { existsSync, readFileSync, rmSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { listComingSlugs } from '@/bin/commands/built-in-sources';
import { embeddedWorker } from '@/bin/server/local-worker';
import { loadFirstProblems, startCourseLoader } from '@/lib/course/loader';
import { readCoursePlan } from '@/lib/course/plan';
import { isNewSite, openCourse, requestCourse, retryFailed } from '@/lib/course/request';
import { readCourseStatus } from '@/lib/course/status';
import { createProblem } from '@/lib/problems/definitions';
import { problemDefinition } from '@/lib/schemas';
import { createTrack, deleteTrack } from '@/lib/tracks/edit';
import { listTracks } from '@/lib/tracks/tracks';
import { ROOT, runCli } from '../../support/cli';
import { tempFolder } from '../../support/folders';
import { FIRST_PROBLEMS, IS_QUICK_RUN } from '../../support/full-run';
import { useStacks } from '../../support/played-workers';
import { largestProblem } from '../../support/problems';
import { serveFolder, startServer } from '../../support/server';
import { openServices } from '../../support/services';
import { writeCourse, writeProblem } from '../../support/small-course';

const ADMIN = { person: { id: '', role: 'admin', memberships: [] }, locale: 'en' };
const SHIPPED = readCoursePlan(path.join(ROOT, 'problems'));
const { stacks } = useStacks();

/** `start` does what the server does at a start, and returns how to stop loading. */
async function openSite(environment = {}) {
  const opened = await openServices(tempFolder(), {
    NEMO_LANGUAGES: 'typescript',
    NEMO_WORKERS: '1',
    ...environment,
  });
  const { db, scheduler, settings, log, events } = opened;
  const worker = embeddedWorker(settings, scheduler, log);
  onTestFinished(() => worker.stop({ drains: false }));
  await worker.start();
  const jobs = { count: 0 };
  events.on('queue', () => jobs.count++);

  async function start(course, startsWithCourse = true) {
    const services = { ...opened, course, settings: { ...settings, startsWithCourse } };
    await openCourse(services);
    await loadFirstProblems(services);
    const atReady = await slugs();
    const stop = startCourseLoader(services);
    onTestFinished(stop);
    const status = () => readCourseStatus(services);
    async function loaded() {
      await expect.poll(status).toMatchObject({ waiting: 0 });
      return status();
    }
    return { services, atReady, stop, status, loaded };
  }
  const slugs = async () =>
    (await db.problem.findMany({ orderBy: { id: 'asc' } })).map(({ slug }) => slug);
  const tracks = async () =>
    Object.fromEntries((await listTracks(db, ADMIN)).map(({ slug, problems }) => [slug, problems]));
  return { db, jobs, start, slugs, tracks };
}

test('the tests know which problems come first, and the course names every folder', () => {
  expect(SHIPPED.first.toSorted()).toEqual(FIRST_PROBLEMS);
  expect(SHIPPED.unlisted).toEqual([]);
});

test('a new site loads the rest in order, past one that fails, and later only what has changed', async () => {
  const { db, jobs, start, slugs, tracks } = await openSite({ NEMO_SANDBOX: 'portable' });
  const course = writeCourse(['core'], { basics: ['c', 'broken', 'a'], more: ['b', 'core'] });
  writeProblem(course.folder, 'broken', { 'tests.yaml': "- { name: huge, input: '100' }" });
  const first = await start(course);
  expect(first.atReady).toEqual(['core']);
  expect(await first.loaded()).toMatchObject({
    loaded: 4,
    offered: { problems: 0, tracks: 0 },
    failed: [{ slug: 'broken', cause: expect.stringMatching(/test huge: .*99/) }],
  });
  expect(await slugs()).toEqual(['core', 'c', 'a', 'b']);

  writeProblem(course.folder, 'broken');
  await retryFailed(first.services);
  expect(await first.loaded()).toMatchObject({ loaded: 5, failed: [] });
  expect(await tracks()).toEqual({ basics: ['c', 'broken', 'a'], more: ['b', 'core'] });
  await first.stop();
  expect(await db.job.count()).toBe(0);

  // The last folder changes, so once that shows, the start has looked at them all.
  const user = await db.user.create({ data: { username: 'ann', name: 'ann', email: 'ann' } });
  const { id: problemId } = await db.problem.findUnique({ where: { slug: 'b' } });
  const solve = { userId: user.id, problemId, judged: 1, accepted: 1, solvedAt: new Date() };
  await db.standing.create({ data: solve });
  const textOf = () => db.problemText.findFirst({ where: { problemId } });
  writeProblem(course.folder, 'b', { 'hints.en.md': 'Add it to itself.' });
  jobs.count = 0;
  const second = await start(course);
  await expect.poll(textOf).toMatchObject({ clues: 'Add it to itself.' });
  await second.stop();
  expect(jobs.count).toBe(0);
  expect(await db.problem.count({ where: { revision: 1 } })).toBe(4);
  expect(await db.total.count()).toBe(0);

  writeProblem(course.folder, 'c', { 'tests.yaml': "- { name: two, input: '2' }" });
  writeProblem(course.folder, 'b', {}, { points: 70 });
  await start(course);
  await expect.poll(() => db.total.findFirst()).toMatchObject({ points: 70 });
  const later = await db.problemVersion.findMany({
    where: { number: 2 },
    include: { problem: true },
  });
  expect(later.map(({ problem }) => problem.slug)).toEqual(['c']);
});

test('any other site gains nothing until it asks, and then keeps what is its own or was deleted', async () => {
  const { db, start, slugs, tracks } = await openSite();
  const planned = { basics: ['a', 'taken', 'b'], mine: ['core'], unwanted: ['b'] };
  const course = writeCourse(['core'], planned);
  await (await start(course, false)).stop();
  await createProblem(db, {
    slug: 'taken',
    ...problemDefinition.parse(largestProblem()),
    tests: [],
  });
  await createTrack(db, {
    slug: 'mine',
    texts: [{ locale: 'en', title: 'Mine', description: '' }],
    problems: [],
  });

  const second = await start(course);
  const skipped = [
    { kind: 'problem', slug: 'taken', reason: 'taken' },
    { kind: 'track', slug: 'mine', reason: 'taken' },
  ];
  expect(await second.status()).toEqual({
    loaded: 1,
    waiting: 0,
    offered: { problems: 2, tracks: 2 },
    skipped,
    failed: [],
  });
  expect(await tracks()).toEqual({ mine: [] });

  // A second loader stands for another web process that believes itself the leader.
  const stopRival = startCourseLoader(second.services);
  onTestFinished(stopRival);
  await Promise.all([requestCourse(second.services), requestCourse(second.services)]);
  expect(await second.loaded()).toMatchObject({ loaded: 3, skipped, failed: [] });
  await Promise.all([second.stop(), stopRival()]);
  expect(await tracks()).toEqual({ mine: [], basics: ['a', 'b'], unwanted: ['b'] });
  expect(await db.problemVersion.count()).toBe(4);
  expect(await db.problem.findUnique({ where: { slug: 'taken' } })).toMatchObject({
    state: 'draft',
  });

  await db.problem.delete({ where: { slug: 'a' } });
  await deleteTrack(db, 'unwanted');
  const release = writeCourse(
    ['core'],
    { ...planned, basics: ['a', 'taken', 'c', 'b'] },
    course.folder,
  );
  const third = await start(release);
  expect(await third.status()).toMatchObject({ waiting: 0, offered: { problems: 1, tracks: 0 } });
  await requestCourse(third.services);
  expect((await third.loaded()).skipped).toEqual([
    { kind: 'problem', slug: 'a', reason: 'deleted' },
    ...skipped,
    { kind: 'track', slug: 'unwanted', reason: 'deleted' },
  ]);
  expect(await slugs()).toEqual(['core', 'taken', 'b', 'c']);
  expect(await tracks()).toEqual({ mine: [], basics: ['c', 'b'] });
  await third.stop();

  // The owner's own folder needs no asking, and a site starts although a changed folder is broken.
  writeProblem(course.folder, 'own');
  rmSync(path.join(course.folder, 'core/tests.yaml'));
  const fourth = await start(readCoursePlan(course.folder));
  expect(fourth.atReady).toEqual(['core', 'taken', 'b', 'c', 'own']);
  expect((await fourth.status()).failed).toEqual([
    { slug: 'core', cause: expect.stringContaining('tests.yaml is missing') },
  ]);
});

describe.each(stacks)('%s', (_stack, openPlayedSite) => {
  test('loading leaves its slot to a submission, and the queue when the site stops', async () => {
    const { services, db, addWorker, submitAs } = await openPlayedSite();
    const site = { ...services, course: writeCourse([], { basics: ['a'] }) };
    const worker = addWorker({ languages: ['python', 'typescript'] });
    await expect.poll(() => services.scheduler.workerCount).toBe(1);
    await requestCourse(site);
    const stop = startCourseLoader(site);
    onTestFinished(stop);
    const loading = await worker.take();
    const submissionId = await submitAs('ann');
    expect(await worker.take()).toMatchObject({ type: 'stop', jobId: loading.jobId });
    loading.say({ type: 'stopped' });
    expect(await worker.take()).toMatchObject({ type: 'job', submissionId });

    await stop();
    expect(await db.job.count({ where: { kind: 'course' } })).toBe(0);
    expect(await readCourseStatus(site)).toMatchObject({ waiting: 1, failed: [] });
  });
});

test('commands verify and export a built-in problem, and leave a new site new', async () => {
  const folder = tempFolder();
  const env = { NEMO_COURSE: 'on', NEMO_LANGUAGES: 'typescript' };
  const cli = (...args) => runCli(['problem', ...args], { folder, env });
  expect(await cli('export', 'two-sum', 'out')).toMatchObject({ exitCode: 0 });
  expect(readFileSync(path.join(folder, 'out/problem.yaml'), 'utf8')).toContain('Two Sum');
  expect(existsSync(path.join(folder, 'out/data/secret'))).toBe(true);
  expect(await cli('verify', 'rotate-image')).toEqual({
    exitCode: 0,
    output: expect.stringMatching(/^rotate-image\n[^]*Failed: 0\./),
  });
  expect(await cli('verify', 'nowhere')).toMatchObject({ exitCode: 1 });

  const { db, settings } = await openServices(folder, env);
  expect(await isNewSite(db)).toBe(true);
  expect(await listComingSlugs({ db, settings })).toEqual([...SHIPPED.first, ...SHIPPED.rest]);
  const off = { ...settings, startsWithCourse: false };
  expect(await listComingSlugs({ db, settings: off })).toEqual(SHIPPED.first);
});

test.skipIf(IS_QUICK_RUN)(
  'a server that is killed while it loads goes on after its restart',
  async () => {
    const settings = { NEMO_COURSE: 'on', NEMO_LANGUAGES: 'typescript' };
    async function untilMoreThan({ stranger }, count) {
      for await (const { loaded } of stranger.events('/course/events'))
        if (loaded > count) return loaded;
    }
    const killed = await startServer(settings);
    onTestFinished(() => killed.stop());
    const admin = await killed.admin();
    expect((await admin.get('/tracks')).items).toEqual([]);
    expect(await admin.get('/course')).toMatchObject({
      offered: { problems: SHIPPED.rest.length },
    });
    expect((await admin.send('POST', '/course')).status).toBe(202);
    await untilMoreThan(killed, 4);
    await killed.kill('SIGKILL');

    const server = await serveFolder(killed.folder, settings);
    onTestFinished(() => server.kill());
    await untilMoreThan(server, await untilMoreThan(server, 0));
    expect(await server.stranger.get('/health')).toMatchObject({ ok: true });
    const inTracks = (await server.stranger.get('/tracks')).items.flatMap(
      ({ problems }) => problems,
    );
    expect(inTracks.length).toBeGreaterThan(5);
    const inOrder = SHIPPED.tracks.flatMap(({ problems }) => problems);
    expect(inTracks).toEqual(inOrder.filter((slug) => inTracks.includes(slug)));
    expect(await server.kill()).toBe(0);
  },
);
