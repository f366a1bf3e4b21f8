import { Command } from 'commander';
import { SetupError } from '@/judge/host/setup-error';
import { isRefusal } from '@/lib/base/refusal';
import { translateRefusal } from '@/lib/base/translate-refusal';
import { version } from '@/package.json';
import { backupCommand, restoreCommand } from './commands/backup';
import { doctorCommand } from './commands/doctor';
import { problemCommand } from './commands/problem';
import { serveCommand } from './commands/serve';
import { submitCommand } from './commands/submit';
import { userCommand } from './commands/user';
import { workerCommand } from './commands/worker';
import type { BuildSite } from './server/serve';
import { tuneV8 } from './v8';

/** A checkout passes `buildSite`; an installed package is built already. */
export async function runProgram(argv: string[], buildSite?: BuildSite): Promise<void> {
  tuneV8();
  const program = new Command('nemo-judge')
    .description('A self-hosted practice judge. Settings come from the environment or .env.')
    .version(version)
    .addCommand(serveCommand(buildSite))
    .addCommand(workerCommand())
    .addCommand(doctorCommand())
    .addCommand(backupCommand())
    .addCommand(restoreCommand())
    .addCommand(userCommand())
    .addCommand(problemCommand())
    .addCommand(submitCommand());
  try {
    await program.parseAsync(argv);
  } catch (error) {
    if (isRefusal(error)) console.error(translateRefusal(error, 'en'));
    else console.error(error instanceof SetupError ? error.message : error);
    process.exit(1);
  }
}
