import { createJudge, type Judge } from '@/judge/judge';
import { openSandbox } from '@/judge/sandbox/open-sandbox';
import type { Sandbox } from '@/judge/sandbox/sandbox';
import type { Settings } from '@/lib/base/settings';
import { readBlob } from '@/lib/db/blobs';
import type { Database } from '@/lib/db/database';
import { loadSettings, openDatabase, sandboxOptions } from '../environment';

export interface LocalJudge {
  settings: Settings;
  db: Database;
  /** Its self-tests take seconds, so it starts only when it is first asked for. */
  openJudge(this: void): Promise<Judge>;
}

/** Lends the database and a judge in this process. The site may be running meanwhile. */
export async function withLocalJudge(work: (local: LocalJudge) => Promise<void>): Promise<void> {
  const settings = loadSettings();
  const db = await openDatabase(settings);
  let sandbox: Sandbox | undefined;
  let judge: Promise<Judge> | undefined;
  async function start(): Promise<Judge> {
    sandbox = await openSandbox(sandboxOptions(settings));
    return createJudge({ ...settings, sandbox, fetchBlob: (hash) => readBlob(db, hash) });
  }
  try {
    await work({ settings, db, openJudge: () => (judge ??= start()) });
  } finally {
    await sandbox?.close();
    await db.$disconnect();
  }
}
