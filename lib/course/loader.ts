// Loads the first problems before a site is ready, and the rest of the course while it serves.
import path from 'node:path';
import { setImmediate as letOthersRun, setTimeout as sleep } from 'node:timers/promises';
import pMap from 'p-map';
import { messageOf } from '@/judge/host/setup-error';
import type { Execute } from '@/judge/jobs';
import { isRefusal } from '../base/refusal';
import { translateRefusal } from '../base/translate-refusal';
import { storageFaultOf } from '../db/storage-faults';
import { executorFor } from '../jobs/executor';
import { loadFolder } from '../problems/built-in';
import type { Services } from '../services';
import { joinBuiltInTracks } from './built-in-tracks';
import { readProblemPresence, readWaiting } from './status';

/** More would keep the site's one thread busy with storing. */
const MOST_AT_ONCE = 4;
const RETRY_MS = 10_000;
const MAX_CAUSE_CHARACTERS = 2000;

async function load(
  { db, events, course }: Services,
  slug: string,
  execute: Execute,
  onPreparing?: () => void,
): Promise<void> {
  const isChanged = await loadFolder(db, path.join(course.folder, slug), {
    execute,
    onPreparing,
    onCreated: (transaction, problemId) =>
      joinBuiltInTracks(transaction, course, { slug, problemId }),
  });
  if (isChanged) events.publish('sets');
  if ((await db.pendingFolder.count({ where: { folder: slug } })) === 0) return;
  await db.pendingFolder.deleteMany({ where: { folder: slug } });
  events.publish('course');
}

async function recordFailure(
  { db, events, log }: Services,
  folder: string,
  error: unknown,
): Promise<void> {
  const cause = isRefusal(error) ? translateRefusal(error, 'en') : messageOf(error);
  const failure = cause.slice(0, MAX_CAUSE_CHARACTERS);
  log.error({ folder, cause: failure }, 'A built-in problem was not loaded');
  await db.pendingFolder.upsert({
    where: { folder },
    create: { folder, failure },
    update: { failure },
  });
  events.publish('course');
}

/** It throws only if the site would be left without one of the first problems. */
export async function loadFirstProblems(
  services: Services,
  onPreparing: (slug: string) => void = () => {},
): Promise<void> {
  const { db, course } = services;
  const presenceOf = await readProblemPresence(db, course);
  const execute = executorFor(services, null);
  await Promise.all(
    [...course.first, ...course.unlisted].map((slug) =>
      load(services, slug, execute, () => onPreparing(slug)).catch((error: unknown) => {
        if (course.first.includes(slug) && presenceOf(slug) === 'absent') throw error;
        return recordFailure(services, slug, error);
      }),
    ),
  );
}

/** With half of the judge's slots, so that a verdict seldom has to stop one of these jobs first. */
async function loadEach(services: Services, slugs: string[], signal: AbortSignal): Promise<void> {
  const { scheduler } = services;
  const execute = executorFor(services, null, 'course', signal);
  const slots = scheduler.offers.reduce((sum, offer) => sum + offer.slots, 0);
  const concurrency = Math.min(Math.max(Math.floor(slots / 2), 1), MOST_AT_ONCE);
  const faults: unknown[] = [];
  async function loadOne(slug: string): Promise<void> {
    await letOthersRun();
    if (signal.aborted || !scheduler.isLeading || faults.length > 0) return;
    try {
      await load(services, slug, execute);
    } catch (error) {
      // Neither is the folder's fault, so it goes on waiting.
      if (signal.aborted) return;
      if (storageFaultOf(error)) throw error;
      await recordFailure(services, slug, error);
    }
  }
  await pMap(slugs, (slug) => loadOne(slug).catch((fault: unknown) => faults.push(fault)), {
    concurrency,
  });
  if (faults.length > 0) throw faults[0];
}

async function keepLoading(services: Services, signal: AbortSignal): Promise<void> {
  const { db, events, log, course, scheduler } = services;
  let hasLookedForChanges = false;
  for await (const _change of events.changes('course', signal)) {
    if (!scheduler.isLeading) continue;
    try {
      await loadEach(services, await readWaiting(db, course), signal);
      if (hasLookedForChanges) continue;
      const presenceOf = await readProblemPresence(db, course);
      const failed = await db.pendingFolder.findMany({ where: { failure: { not: null } } });
      const present = course.rest.filter(
        (slug) => presenceOf(slug) === 'present' && !failed.some(({ folder }) => folder === slug),
      );
      await loadEach(services, present, signal);
      hasLookedForChanges = scheduler.isLeading;
    } catch (err) {
      log.error({ err }, 'Loading the course was interrupted; trying again soon');
      await sleep(RETRY_MS, null, { signal }).catch(() => {});
      events.receive('course');
    }
  }
}

/**
 * Loads what waits, now and whenever more is asked for, and looks once for folders that have changed.
 * Of several web processes only the leader does, though two would do no harm. Returns how to stop.
 */
export function startCourseLoader(services: Services): () => Promise<void> {
  const stopping = new AbortController();
  const loading = keepLoading(services, stopping.signal);
  return () => {
    stopping.abort();
    return loading;
  };
}
