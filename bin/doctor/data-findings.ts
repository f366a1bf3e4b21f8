import { messageOf } from '@/judge/setup-error';
import type { Database } from '@/lib/db/database';
import type { Settings } from '@/lib/settings';
import { openDatabase } from '../environment';
import type { Finding } from './findings';

async function databaseFinding(db: Database, { dataDir }: Settings): Promise<Finding> {
  const [{ quick_check: soundness }] = await db.$queryRaw<
    { quick_check: string }[]
  >`PRAGMA quick_check(1)`;
  if (soundness !== 'ok') {
    return {
      state: 'fault',
      subject: 'Database',
      detail: soundness,
      fix: `restore ${dataDir} from a backup`,
    };
  }
  const counts = `problems: ${await db.problem.count()}, accounts: ${await db.user.count()}, submissions: ${await db.submission.count()}`;
  return { state: 'ok', subject: 'Database', detail: `SQLite in ${dataDir} (${counts})` };
}

async function queueFinding(db: Database, { workers }: Settings): Promise<Finding> {
  const detail = `built in (jobs at once: ${workers}, unfinished: ${await db.job.count()})`;
  return workers > 0
    ? { state: 'ok', subject: 'Queue', detail }
    : { state: 'lack', subject: 'Queue', detail, fix: 'unset NEMO_WORKERS, or nothing is judged' };
}

export async function* dataFindings(settings: Settings): AsyncGenerator<Finding> {
  let db: Database | undefined;
  try {
    db = await openDatabase(settings);
    yield await databaseFinding(db, settings);
    yield await queueFinding(db, settings);
  } catch (error) {
    yield { state: 'fault', subject: 'Database', detail: messageOf(error) };
  } finally {
    await db?.$disconnect();
  }
}
