// A site gets the course when it is new, or when its admin asks. Asking only writes what is to be loaded.
import type { Queries } from '../db/database';
import type { CoursePlan } from '../schemas';
import type { Services } from '../services';
import { addBuiltInTracks } from './built-in-tracks';
import { readProblemPresence } from './status';

type Site = Pick<Services, 'db' | 'events' | 'course'>;

/** Accounts and imported drafts do not count, since commands can make them before the first start. */
export async function isNewSite(db: Queries): Promise<boolean> {
  const select = { id: true };
  return (await db.builtInProblem.count()) === 0 && !(await db.submission.findFirst({ select }));
}

async function queueAbsent(transaction: Queries, plan: CoursePlan): Promise<void> {
  const presenceOf = await readProblemPresence(transaction, plan);
  const pending = new Set((await transaction.pendingFolder.findMany()).map(({ folder }) => folder));
  const absent = plan.rest.filter((slug) => presenceOf(slug) === 'absent' && !pending.has(slug));
  await transaction.pendingFolder.createMany({ data: absent.map((folder) => ({ folder })) });
  await addBuiltInTracks(transaction, plan);
}

export async function retryFailed({ db, events }: Site): Promise<void> {
  await db.pendingFolder.updateMany({ where: { failure: { not: null } }, data: { failure: null } });
  events.publish('course');
}

/** Asks for what this release has. Problems that a later one brings need asking again. */
export async function requestCourse({ db, events, course }: Site): Promise<void> {
  await db.$transaction((transaction) => queueAbsent(transaction, course));
  events.publish('course');
}

/** At each start, before anything is loaded. What made a folder fail may have been mended since. */
export async function openCourse(site: Site & Pick<Services, 'settings'>): Promise<void> {
  if (site.settings.startsWithCourse && (await isNewSite(site.db))) await requestCourse(site);
  await retryFailed(site);
}
