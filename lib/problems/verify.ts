import type { JobTest, Program } from '@/judge/contract/job';
import type { Judge } from '@/judge/judge';
import { SetupError } from '@/judge/setup-error';
import { readBlobText } from '../db/blobs';
import type { Database } from '../db/database';
import type { ProblemSource } from './folder';
import { prepareSource } from './prepare-source';
import { judgingOf } from './programs';
import { currentVersion, inJudgingOrder } from './versions';

export interface Check {
  outcome: 'passed' | 'failed' | 'skipped';
  description: string;
}

/** A stored problem in the form that `verifyProblem` takes. Its answers are checked, too. */
export async function readStoredSource(
  db: Database,
  { id, slug }: { id: number; slug: string },
): Promise<ProblemSource> {
  const { rules, programs, tests } = await currentVersion(db, id);
  const drafts = tests.map(async ({ name, sample, inputHash, expectedHash }) => {
    const expected = await readBlobText(db, expectedHash);
    return { name, sample, draft: { input: { hash: inputHash }, expected } };
  });
  return { slug, rules, programs, tests: await Promise.all(drafts) };
}

async function checkSolution(
  judge: Judge,
  source: ProblemSource,
  tests: JobTest[],
  program: Program,
  isCorrect: boolean,
): Promise<Check> {
  const label = `${isCorrect ? 'correct' : 'wrong'} solution ${program.files[0].name}`;
  const status = judge.languages.find(({ id }) => id === program.language);
  if (!status?.available) {
    return { outcome: 'skipped', description: `${label}: ${status?.reason} (${status?.fix})` };
  }
  const result = await judge.execute({ kind: 'judge', ...judgingOf(source), program, tests });
  const { verdict } = result;
  const where = verdict === 'AC' ? 'every test' : (result.tests.at(-1)?.name ?? 'compiling');
  // Code that does not compile proves nothing about the tests.
  const passed = isCorrect ? verdict === 'AC' : verdict !== 'AC' && verdict !== 'CE';
  return { outcome: passed ? 'passed' : 'failed', description: `${label}: ${verdict} on ${where}` };
}

/** Proves that the inputs are valid and distinct, correct solutions pass, and wrong ones fail. */
export async function* verifyProblem(judge: Judge, source: ProblemSource): AsyncGenerator<Check> {
  const prepared = await prepareSource(source, (job) => judge.execute(job)).catch(
    (error: unknown) => {
      if (error instanceof SetupError) return error;
      throw error;
    },
  );
  if (prepared instanceof SetupError) {
    yield { outcome: 'failed', description: prepared.message };
    return;
  }
  yield {
    outcome: 'passed',
    description: `${prepared.length} inputs are valid, and the reference answers them`,
  };

  const tests = prepared.map(({ input, expected }, index): JobTest => {
    const { name, sample } = source.tests[index];
    return { name, sample, input: { text: input }, expected: { text: expected } };
  });
  for (const [index, { input }] of prepared.entries()) {
    const first = prepared.findIndex((other) => other.input === input);
    if (first < index) {
      yield { outcome: 'failed', description: `${tests[index].name} repeats ${tests[first].name}` };
    }
  }

  const ordered = inJudgingOrder(tests);
  for (const program of source.programs.solutions)
    yield checkSolution(judge, source, ordered, program, true);
  for (const program of source.programs.wrong)
    yield checkSolution(judge, source, ordered, program, false);
}
