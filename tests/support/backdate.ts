import path from 'node:path';
import { withSqlite } from '@/lib/db/sqlite-file';
import type { Server } from './server';

const TIMES = {
  Submission: 'createdAt',
  Standing: 'solvedAt',
  Draft: 'updatedAt',
  ClueOpening: 'openedAt',
  EditorialOpening: 'openedAt',
};

/** Moves all that a person has done on problems so many days into the past. */
export function backdate({ folder }: Pick<Server, 'folder'>, username: string, days: number) {
  const statements = Object.entries(TIMES).map(([table, column]) => ({
    sql: `UPDATE ${table} SET ${column} = strftime('%Y-%m-%dT%H:%M:%f+00:00', ${column}, ?)
      WHERE userId = (SELECT id FROM User WHERE username = ?)`,
    args: [`-${days} days`, username],
  }));
  return withSqlite(path.join(folder, 'data/nemo-judge.db'), (client) =>
    client.batch(statements, 'write'),
  );
}
