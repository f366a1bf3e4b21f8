import path from 'node:path';
import { NEVER_CHECKPOINT, sqliteFileIn, withSqlite } from '@/lib/db/sqlite-file';
import type { Server } from './server';

export const inMinutes = (minutes: number) => new Date(Date.now() + minutes * 60_000).toISOString();

/** It opened an hour ago, and closes in two. */
export const examTerms = (terms = {}) => ({
  kind: 'exam',
  title: 'Midterm',
  opensAt: inMinutes(-60),
  dueAt: inMinutes(120),
  ...terms,
});

/** Moves what learners did in an exam into the past, so that no test waits for time to pass. */
export function backdate(server: Server, setId: number, minutes: number) {
  const earlier = (column: string) =>
    `"${column}" = strftime('%Y-%m-%dT%H:%M:%f+00:00', "${column}", '-${minutes} minutes')`;
  return withSqlite(sqliteFileIn(path.join(server.folder, 'data')), async (client) => {
    for (const statement of [
      NEVER_CHECKPOINT,
      'PRAGMA busy_timeout = 60000',
      `UPDATE "Sitting" SET ${earlier('startedAt')} WHERE "setId" = ${setId}`,
      `UPDATE "ExamActivity" SET ${earlier('activeAt')} WHERE "setId" = ${setId}`,
      `UPDATE "Draft" SET ${earlier('updatedAt')} WHERE "examId" = ${setId}`,
      `UPDATE "Submission" SET ${earlier('createdAt')} WHERE "userId" IN
        (SELECT "userId" FROM "Sitting" WHERE "setId" = ${setId})`,
    ])
      await client.execute(statement);
  });
}
