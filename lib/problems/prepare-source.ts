import type { JobResult, PreparedTest, PrepareJob } from '@/judge/contract/job';
import { SetupError } from '@/judge/setup-error';
import { translateNote } from '../i18n/translate';
import type { ProblemSource } from './folder';

/** Runs a prepare job, through the queue or directly. Null means that the judge failed. */
export type Prepare = (job: PrepareJob) => Promise<JobResult<'prepare'> | null>;

/** Every test of a problem: generated, validated and answered by the reference. */
export async function prepareSource(
  { slug, rules, programs, tests }: ProblemSource,
  prepare: Prepare,
): Promise<PreparedTest[]> {
  const { reference, generator, checker } = programs;
  const drafts = tests.map(({ draft }) => draft);
  const result = await prepare({ kind: 'prepare', rules, reference, generator, checker, drafts });
  if (!result) throw new SetupError(`${slug}: the judge failed while it prepared the tests.`);
  if ('tests' in result) return result.tests;
  const { index, note } = result.rejected;
  throw new SetupError(`${slug}, test ${tests[index].name}: ${translateNote(note, 'en')}`);
}
