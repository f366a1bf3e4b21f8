import { existsSync, statSync } from 'node:fs';
import { constants } from 'node:os';
import path from 'node:path';
import { Command } from 'commander';
import { messageOf, SetupError } from '@/judge/host/setup-error';
import { describeDatabase, fromCaller, loadSettings } from '../environment';

function explain(failure: string): (error: unknown) => never {
  return (error) => {
    throw error instanceof SetupError ? error : new SetupError(`${failure}: ${messageOf(error)}`);
  };
}

/** By default a signal would end the process before it had removed its unfinished copy. */
function clearUpOnSignals(): void {
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const)
    process.on(signal, () => process.exit(128 + constants.signals[signal]));
}

async function backUp(given: string): Promise<void> {
  clearUpOnSignals();
  const settings = loadSettings();
  const file = fromCaller(given);
  if (existsSync(file)) throw new SetupError(`${file} exists already. Name a new file.`);
  if (!existsSync(path.dirname(file)))
    throw new SetupError(`There is no folder ${path.dirname(file)}.`);
  const { writeBackup } = await import('@/lib/backup/write');
  await writeBackup(settings, file).catch(explain('No backup was made'));
  const megabytes = (statSync(file).size / 1024 ** 2).toFixed(1);
  console.log(`Backed up ${describeDatabase(settings)} to ${file} (${megabytes} MB).`);
}

async function restore(given: string, { force }: { force?: boolean }): Promise<void> {
  clearUpOnSignals();
  const settings = loadSettings();
  const file = fromCaller(given);
  const { restoreBackup } = await import('@/lib/backup/restore');
  const kept = await restoreBackup(settings, file, { force }).catch(
    explain('The backup was not restored'),
  );
  console.log(`Restored ${file} into ${describeDatabase(settings)}.`);
  if (kept) console.log(`What was there before is kept in ${kept}.`);
}

export function backupCommand(): Command {
  return new Command('backup')
    .description('write all data to one new file, with or without the site running')
    .argument('<file>')
    .action(backUp);
}

export function restoreCommand(): Command {
  return new Command('restore')
    .description('bring back all data from a backup, with the site stopped')
    .argument('<file>')
    .option('--force', 'replace the data that is there, keeping a copy of it')
    .action(restore);
}
