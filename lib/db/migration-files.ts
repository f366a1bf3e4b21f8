import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { SetupError } from '@/judge/host/setup-error';

export interface Migration {
  name: string;
  sql: string;
}

/** In order. A database with a migration that the folder lacks is refused. */
export function pendingMigrations(
  folder: string,
  applied: string[],
  database: string,
): Migration[] {
  const known = readdirSync(folder).filter((name) => /^\d+_/.test(name));
  if (applied.some((name) => !known.includes(name))) {
    throw new SetupError(`${database} comes from a newer Nemo Judge. Upgrade this one to open it.`);
  }
  return known
    .filter((name) => !applied.includes(name))
    .sort()
    .map((name) => ({ name, sql: readFileSync(path.join(folder, name, 'migration.sql'), 'utf8') }));
}
