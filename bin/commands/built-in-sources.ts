// Commands take a built-in problem that the site lacks from its folder. So they add nothing to a
// site, and a data folder that only they have used is still a new site when it is first served.
import path from 'node:path';
import { assetPath } from '@/judge/host/assets';
import { withScratch } from '@/lib/backup/scratch';
import { readCoursePlan, slugsIn } from '@/lib/course/plan';
import { isNewSite } from '@/lib/course/request';
import { readProblemPresence } from '@/lib/course/status';
import type { Database } from '@/lib/db/database';
import { loadFolder } from '@/lib/problems/built-in';
import type { LocalJudge } from './local-judge';

/** Null if no built-in problem has that slug. */
export function builtInFolder(slug: string): string | null {
  const plan = readCoursePlan(assetPath('problems'));
  return slugsIn(plan).includes(slug) ? path.join(plan.folder, slug) : null;
}

/** The built-in problems that the site lacks, and will load without being asked again. */
export async function listComingSlugs({ db, settings }: LocalJudge): Promise<string[]> {
  const plan = readCoursePlan(assetPath('problems'));
  const presenceOf = await readProblemPresence(db, plan);
  const pending = (await db.pendingFolder.findMany()).map(({ folder }) => folder);
  const getsAll = settings.startsWithCourse && (await isNewSite(db));
  const rest = plan.rest.filter((slug) => getsAll || pending.includes(slug));
  return slugsIn({ ...plan, rest }).filter((slug) => presenceOf(slug) === 'absent');
}

/** Lends a database that has the problem: the site's, or a temporary one with only that. */
export async function withDatabaseOf(
  { db, settings, openJudge }: LocalJudge,
  slug: string,
  use: (db: Database) => Promise<void>,
): Promise<void> {
  const folder = (await db.problem.count({ where: { slug } })) === 0 && builtInFolder(slug);
  if (!folder) return use(db);
  const { openSqlite } = await import('@/lib/db/open-sqlite');
  await withScratch(settings.dataDir, async (scratch) => {
    const temporary = await openSqlite(path.join(scratch, 'problem.db'));
    try {
      await loadFolder(temporary, folder, {
        execute: async (job) => (await openJudge()).execute(job),
      });
      await use(temporary);
    } finally {
      await temporary.$disconnect();
    }
  });
}
