import { Command, Option } from 'commander';
import { assetPath } from '@/judge/host/assets';
import { SetupError } from '@/judge/host/setup-error';
import type { Judge } from '@/judge/judge';
import { LANGUAGES } from '@/judge/languages';
import type { Database } from '@/lib/db/database';
import { translateRemark } from '@/lib/i18n/translate';
import { readCoursePlan } from '@/lib/course/plan';
import { loadBuiltInProblems } from '@/lib/problems/built-in';
import { type ProblemSource, readProblemFolder } from '@/lib/problems/folder';
import { readEntry } from '@/lib/problems/programs';
import { sourceOf } from '@/lib/problems/verify';
import { currentVersion } from '@/lib/problems/versions';
import {
  type Scrutineer,
  scrutinise,
  SCRUTINY_NAMES,
  type ScrutinyName,
} from '@/lib/quality/scrutiny';
import { withLocalJudge } from './local-judge';
import { exportCommand, importCommand } from './problem-transfer';

const MARKS = { passed: 'ok  ', failed: 'FAIL', skipped: 'skip' };

function isFolderPath(target: string): boolean {
  return /[/\\]|^\.+$/.test(target);
}

async function findSources(
  db: Database,
  judge: Judge,
  targets: string[],
): Promise<ProblemSource[]> {
  if (targets.length === 0 || !targets.every(isFolderPath)) {
    await loadBuiltInProblems(db, readCoursePlan(assetPath('problems')), (job) =>
      judge.execute(job),
    );
  }
  const stored = await db.problem.findMany({ orderBy: { position: 'asc' } });
  const sources = (targets.length > 0 ? targets : stored.map(({ slug }) => slug)).map(
    async (target) => {
      if (isFolderPath(target)) return readProblemFolder(target);
      const problem = stored.find(({ slug }) => slug === target);
      if (!problem)
        throw new SetupError(
          `There is no problem named ${target}. For a folder, write ./${target}.`,
        );
      return sourceOf(target, await currentVersion(db, problem.id));
    },
  );
  return Promise.all(sources);
}

function verify(
  targets: string[],
  { also = [] }: { also?: (ScrutinyName | 'all')[] },
): Promise<void> {
  const names = SCRUTINY_NAMES.filter((name) => also.includes(name) || also.includes('all'));
  return withLocalJudge(async ({ settings, db, openJudge }) => {
    const judge = await openJudge();
    const scrutineer: Scrutineer = {
      ...judge,
      timeFactor: settings.timeFactor,
      definitions: LANGUAGES,
      readEntry: (program) => readEntry(db, program),
    };
    const counts = { passed: 0, failed: 0, skipped: 0 };
    for (const source of await findSources(db, judge, targets)) {
      console.log(source.slug);
      for await (const { outcome, remark } of scrutinise(scrutineer, source, names)) {
        counts[outcome]++;
        console.log(`  ${MARKS[outcome]} ${translateRemark(remark, 'en')}`);
      }
    }
    console.log(
      `Checks passed: ${counts.passed}. Failed: ${counts.failed}. Skipped: ${counts.skipped}.`,
    );
    if (counts.failed > 0) process.exitCode = 1;
  });
}

export function problemCommand(): Command {
  const problem = new Command('problem').description('work with problems');
  problem
    .command('verify')
    .description('prove that the inputs are valid, correct solutions pass and wrong ones fail')
    .argument(
      '[problems...]',
      'slugs of stored problems, or paths of folders; all stored ones by default',
    )
    .addOption(
      new Option('--also <checks...>', 'further checks, which take longer').choices([
        ...SCRUTINY_NAMES,
        'all',
      ]),
    )
    .action(verify);
  return problem.addCommand(importCommand()).addCommand(exportCommand());
}
