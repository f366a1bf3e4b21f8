// A site in the test's own process, whose workers the test plays, so it chooses when each job ends.
import { randomUUID } from 'node:crypto';
import { EventEmitter, on } from 'node:events';
import { onTestFinished, vi } from 'vitest';
import { rule } from '@/judge/contract/verdict';
import { createProblem } from '@/lib/problems/definitions';
import { openProblem } from '@/lib/problems/open-problem';
import { currentVersion, storeTestData } from '@/lib/problems/versions';
import { RedisConnection } from '@/lib/redis/connection';
import { SiteOverRedis } from '@/lib/redis/worker-side';
import { problemDefinition } from '@/lib/schemas';
import { viewSubmission, waitForVerdict } from '@/lib/submissions/read';
import { startRejudge } from '@/lib/submissions/rejudges';
import { submit } from '@/lib/submissions/submit';
import { startRedis } from '../../scripts/scratch-servers.js';
import { hasPostgres, hasRedis, usePostgres } from './backing-services';
import type { Environment } from './cli';
import { tempFolder } from './folders';
import { largestProblem } from './problems';
import { openServices, SILENT } from './services';

export const SLUG = 'largest';

async function addProblem(db) {
  if ((await db.problem.count()) > 0) return;
  const data = await storeTestData(db, { input: '[1]', expected: '1' });
  const tests = [{ id: 'one', name: 'one', sample: true, ...data }];
  await createProblem(db, { slug: SLUG, ...problemDefinition.parse(largestProblem()), tests });
  await db.problem.updateMany({ data: { state: 'published' } });
}

export async function openPlayedSite(environment: Environment = {}, folder = tempFolder()) {
  const services = await openServices(folder, environment);
  const { db, scheduler } = services;
  await addProblem(db);
  await vi.waitUntil(() => scheduler.isLeading, { timeout: 60_000, interval: 10 });
  const redis =
    environment.REDIS_URL && (await RedisConnection.open(environment.REDIS_URL, SILENT));
  const bridges: SiteOverRedis[] = [];
  const closeWorkers = () => Promise.all(bridges.map((bridge) => bridge.close()));
  if (redis) onTestFinished(() => closeWorkers().then(() => redis.close()));

  function personNamed(name) {
    const fields = { id: name, name, username: name, email: name };
    return db.user.upsert({
      where: { id: name },
      create: fields,
      update: {},
      include: { memberships: true },
    });
  }

  /** Resolves once the job is queued, with the promise of its `answer`. */
  async function askAs(name, kind, signal?) {
    const { rules, programs } = await currentVersion(db, 1);
    const { reference } = programs;
    const job = { kind, rules, reference, program: reference, cases: [], drafts: [] };
    const { id } = await personNamed(name);
    const queued = new Promise((resolve) => services.events.on('queue', resolve));
    const answer = scheduler.ask(job, id, { signal });
    await queued;
    return { answer };
  }

  async function submitAs(name, changes = {}, idempotencyKey?) {
    return submit(
      services,
      await personNamed(name),
      { problem: SLUG, language: 'python', source: 'pass', ...changes },
      idempotencyKey,
    );
  }

  function openBridge() {
    const bridge = new SiteOverRedis(redis, SILENT);
    bridges.push(bridge);
    void bridge.start();
    return bridge;
  }

  function addWorker({ slots = 1, languages = ['python', 'javascript'] } = {}) {
    const id = randomUUID();
    const site = redis ? openBridge() : scheduler;
    const link = new EventEmitter();
    const inbox = on(link, 'message');
    const offers = languages.map((language) => ({ id: language, available: true, version: '1' }));
    const askedToStop = new Set();
    function send(message) {
      // A job is asked to stop for as long as it has not.
      if (message.type === 'job') askedToStop.delete(message.jobId);
      if (message.type === 'stop' && askedToStop.has(message.jobId)) return;
      if (message.type === 'stop') askedToStop.add(message.jobId);
      link.emit('message', message);
    }
    site.workerJoined({
      id,
      info: { sandbox: 'landlock', host: 'here', slots, languages: offers },
      send,
    });

    async function receive() {
      const message = (await inbox.next()).value[0];
      const say = (reply) => site.workerSaid(id, { jobId: message.jobId, ...reply });
      const finish = (verdict = 'AC') =>
        say({
          type: 'result',
          result: { ...rule(verdict), cpuMs: 1, memoryKb: 1, tests: [], samples: [] },
        });
      return { ...message, kind: message.job?.kind, say, finish };
    }
    return {
      id,
      async die() {
        const others = scheduler.workerCount - 1;
        site.workerDied(id);
        await vi.waitUntil(() => scheduler.workerCount === others, 60_000);
      },
      receive,
      /** The next message, with what the database says of its job. */
      async take() {
        const message = await receive();
        const { submissionId, attempts } = await db.job.findUniqueOrThrow({
          where: { id: message.jobId },
        });
        return { ...message, submissionId, attempts };
      },
    };
  }

  /** Lets a worker with one slot finish so many jobs, and returns them in the order they came. */
  async function drain(count) {
    const worker = addWorker();
    const jobs = [];
    while (jobs.length < count) {
      jobs.push(await worker.take());
      jobs.at(-1).finish();
    }
    return jobs;
  }

  async function judged(id) {
    await waitForVerdict(services, id, new AbortController().signal);
    return viewSubmission(services, id, { person: null, locale: 'en' });
  }

  async function rejudge(request = { scope: 'all' }) {
    return startRejudge(
      await openProblem({ services, person: { role: 'admin' }, locale: 'en' }, SLUG),
      request,
    );
  }

  async function restart() {
    await services.close();
    await closeWorkers();
    return openPlayedSite(environment, folder);
  }

  return {
    services,
    redis,
    db,
    scheduler,
    askAs,
    submitAs,
    addWorker,
    drain,
    judged,
    rejudge,
    restart,
  };
}

/** Both databases and both transports, as far as this machine has them. Call it at the top of a file. */
export function useStacks() {
  const newDatabase = usePostgres();
  async function openSharedSite(environment: Environment = {}) {
    const redis = await startRedis();
    onTestFinished(redis.stop);
    const shared = { REDIS_URL: redis.url, DATABASE_URL: await newDatabase() };
    return openPlayedSite({ ...environment, ...shared });
  }
  const stacks = [['SQLite and the built-in queue', (environment?) => openPlayedSite(environment)]];
  if (hasPostgres() && hasRedis()) stacks.push(['PostgreSQL and BullMQ', openSharedSite]);
  return { stacks, openSharedSite };
}
