// What admins see counted over a problem's submissions, which is read from copies of the facts.
import { describe, expect, test, vi } from 'vitest';
import { openProblem } from '@/lib/problems/open-problem';
import { appendVersion } from '@/lib/problems/versions';
import { countMistakes } from '@/lib/quality/mistakes';
import { countOutdated, countUpToDate } from '@/lib/submissions/outdated';
import { enqueueSearch } from '@/lib/submissions/searches';
import { countTests } from '@/lib/test-cases/read';
import { hasPostgres, usePostgres } from '../../support/backing-services';
import { openPlayedSite, SLUG } from '../../support/played-workers';

const newDatabase = usePostgres();

describe.each(hasPostgres() ? ['SQLite', 'PostgreSQL'] : ['SQLite'])('%s', (database) => {
  async function openSite() {
    const site = await openPlayedSite(
      database === 'SQLite' ? {} : { DATABASE_URL: await newDatabase() },
    );
    const { services, judged } = site;
    const worker = site.addWorker({ slots: 4 });
    async function conclude(verdict) {
      const job = await worker.take();
      job.finish(verdict);
      await judged(job.submissionId);
    }
    const opened = () => openProblem({ services, person: { role: 'admin' }, locale: 'en' }, SLUG);
    return { ...site, worker, conclude, opened };
  }

  test('a verdict is outdated while the problem would judge it differently', async () => {
    const { db, submitAs, rejudge, conclude, opened } = await openSite();
    const counts = async () => [
      await countUpToDate(await opened()),
      await countOutdated(await opened()),
    ];
    const ids = [];
    for (const name of ['ann', 'bob']) {
      ids.push(await submitAs(name));
      await conclude('AC');
    }
    expect(await counts()).toEqual([2, 0]);

    const { problemId, version } = await opened();
    const hidden = { ...version.tests[0], id: 'two', name: 'two', sample: false };
    await appendVersion(db, problemId, { ...version, tests: [...version.tests, hidden] });
    expect(await counts()).toEqual([0, 2]);
    expect(await countTests(db, [problemId])).toEqual(
      new Map([[problemId, { total: 2, samples: 1 }]]),
    );

    for (const [submission, verdict] of [
      [ids[0], 'TLE'],
      [ids[1], 'IE'],
    ]) {
      await rejudge({ scope: 'all', submission });
      await conclude(verdict);
    }
    expect(await counts()).toEqual([1, 1]);
    await appendVersion(db, problemId, version);
    expect(await counts()).toEqual([1, 1]);
  });

  test('a mistake is that of the latest judgement with a search, while the verdict is wrong', async () => {
    const { db, scheduler, worker, submitAs, rejudge, conclude, opened } = await openSite();
    async function endSearch({ jobId, say }, mistake) {
      say({ type: 'result', result: { mistake, disagreements: [] } });
      await vi.waitUntil(async () => (await db.job.count({ where: { id: jobId } })) === 0, 60_000);
    }
    const [nobody, ann] = [0, 1].map((count) => ({ submissions: count, people: count }));
    const id = await submitAs('ann');
    await conclude('WA');
    const earlier = await worker.take();
    expect(await countMistakes(await opened())).toEqual({
      mistakes: [],
      unmatched: nobody,
      unsearched: ann,
    });

    await rejudge();
    await conclude('RE');
    const submission = await db.submission.findUnique({
      where: { id },
      include: { current: true },
    });
    await enqueueSearch(db, submission, submission.current);
    scheduler.wake();
    await endSearch(await worker.take(), 'overflow');
    await endSearch(earlier, 'off-by-one');
    expect(await countMistakes(await opened())).toEqual({
      mistakes: [{ name: 'overflow', hint: null, ...ann }],
      unmatched: nobody,
      unsearched: nobody,
    });

    await rejudge();
    await conclude('AC');
    expect(await countMistakes(await opened())).toEqual({
      mistakes: [],
      unmatched: nobody,
      unsearched: nobody,
    });
  });
});
