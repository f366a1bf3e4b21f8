import { messageOf } from '@/judge/host/setup-error';
import { backupsFolder } from '@/lib/backup/automatic';
import type { Settings } from '@/lib/base/settings';
import type { Database } from '@/lib/db/database';
import { COMMAND, describeDatabase, openDatabase } from '../environment';
import type { Finding } from './findings';

async function databaseFinding(db: Database, settings: Settings): Promise<Finding> {
  const [{ quick_check: soundness }] = settings.databaseUrl
    ? [{ quick_check: 'ok' }]
    : await db.$queryRaw<{ quick_check: string }[]>`PRAGMA quick_check(1)`;
  if (soundness !== 'ok') {
    return {
      state: 'fault',
      subject: 'Database',
      detail: soundness,
      fix: `${COMMAND} restore --force FILE, with one from ${backupsFolder(settings)}`,
    };
  }
  const counts = `problems: ${await db.problem.count()}, accounts: ${await db.user.count()}, submissions: ${await db.submission.count()}`;
  return { state: 'ok', subject: 'Database', detail: `${describeDatabase(settings)} (${counts})` };
}

async function redisFinding(url: string, unfinished: number): Promise<Finding> {
  const { RedisConnection } = await import('@/lib/redis/connection');
  const { createLog } = await import('../log');
  try {
    (await RedisConnection.open(url, createLog({ logLevel: 'warn' }))).close();
    return {
      state: 'ok',
      subject: 'Queue',
      detail: `Redis at ${new URL(url).host} (unfinished: ${unfinished})`,
    };
  } catch (error) {
    return { state: 'fault', subject: 'Queue', detail: messageOf(error) };
  }
}

async function queueFinding(db: Database, { workers, redisUrl }: Settings): Promise<Finding> {
  const unfinished = await db.job.count();
  if (redisUrl) return redisFinding(redisUrl, unfinished);
  const detail = `built in (jobs at once: ${workers}, unfinished: ${unfinished})`;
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
