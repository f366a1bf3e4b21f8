import type { Verification } from '../api/schemas';
import type { ProblemState } from '../db/generated/enums';
import { translateRemark } from '../i18n/translate';
import { recomputeAllTotals } from '../leaderboard/totals';
import { languageStatus } from '../queue/availability';
import { executorFor } from '../queue/executor';
import { Refusal } from '../refusal';
import type { Bench } from './bench';
import { sourceOf, verifyProblem } from './verify';
import { currentVersion } from './versions';

export async function runChecks({
  services,
  admin,
  slug,
  version,
  locale,
  progress,
}: Bench): Promise<Verification> {
  const verifier = {
    execute: executorFor(services, admin.id, 'prepare'),
    languages: services.languages.flatMap(({ id }) => languageStatus(services, id) ?? []),
  };
  const total = 1 + version.programs.solutions.length + version.programs.wrong.length;
  const checks: Verification['checks'] = [];
  progress.report(0, total);
  for await (const { outcome, remark } of verifyProblem(verifier, sourceOf(slug, version))) {
    progress.signal.throwIfAborted();
    checks.push({ outcome, description: translateRemark(remark, locale) });
    progress.report(Math.min(checks.length, total), total);
  }
  return { checks };
}

async function requirePublishable(bench: Bench): Promise<void> {
  if (bench.version.tests.length === 0) throw new Refusal(422, 'noTests');
  const failed = (await runChecks(bench)).checks.filter(({ outcome }) => outcome === 'failed');
  if (failed.length === 0) return;
  const log = failed.map(({ description }) => description).join('\n');
  throw new Refusal(422, 'checksFailed', { params: { count: failed.length }, log });
}

export async function changeState(bench: Bench, state: ProblemState): Promise<void> {
  if (state === 'published') await requirePublishable(bench);
  await storeState(bench, state);
}

export async function storeState(bench: Bench, state: ProblemState): Promise<void> {
  const { services, problemId, version } = bench;
  await services.db.$transaction(async (transaction) => {
    await transaction.problem.update({
      where: { id: problemId },
      data: { state, editedAt: new Date() },
    });
    if (state === 'published' && (await currentVersion(transaction, problemId)).id !== version.id) {
      throw new Refusal(409, 'problemChanged');
    }
    await recomputeAllTotals(transaction);
  });
  services.events.publish('leaderboard');
}

/** For a draft that came to nothing. What learners have worked on can only be archived. */
export async function deleteProblem({ services, problemId: id }: Bench): Promise<void> {
  const { count } = await services.db.problem.deleteMany({
    where: {
      id,
      state: { not: 'published' },
      submissions: { none: { user: { role: 'learner' } } },
    },
  });
  if (count === 0) throw new Refusal(409, 'problemInUse');
}
