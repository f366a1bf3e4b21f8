// The backups that are made unasked, in the data folder.
import { existsSync, mkdirSync, readdirSync, rmSync } from 'node:fs';
import path from 'node:path';
import type { Settings } from '../base/settings';

type Occasion = 'daily' | 'before-upgrade' | 'before-restore' | 'damaged';
type Place = Pick<Settings, 'dataDir'>;

export function backupsFolder({ dataDir }: Place): string {
  return path.join(dataDir, 'backups');
}

/** `label` is a time, in digits and dashes. */
export function automaticBackupFile(place: Place, occasion: Occasion, label: string): string {
  mkdirSync(backupsFolder(place), { recursive: true, mode: 0o700 });
  return path.join(backupsFolder(place), `${occasion}-${label}.db`);
}

/** Today's backup, by UTC, if it is still to be made. */
export function dailyBackupDue(settings: Settings): string | null {
  if (settings.databaseUrl || settings.backupsKept === 0) return null;
  const file = automaticBackupFile(settings, 'daily', new Date().toISOString().slice(0, 10));
  return existsSync(file) ? null : file;
}

/** Keeps the latest. A file that someone has renamed is theirs, and stays. */
export function pruneBackups(place: Place, occasion: Occasion, kept: number): void {
  const ours = new RegExp(`^${occasion}-[\\d-]+\\.db$`);
  const folder = backupsFolder(place);
  const latestFirst = readdirSync(folder)
    .filter((name) => ours.test(name))
    .sort()
    .reverse();
  for (const name of latestFirst.slice(kept)) rmSync(path.join(folder, name), { force: true });
}
