import type { JobTest } from '@/judge/contract/job';
import { hashOf } from '@/judge/host/hash';
import type { Job } from '@/judge/jobs';
import type { Person } from '../accounts/person';
import { Refusal } from '../base/refusal';
import type { Locale } from '../i18n/locale';
import { requireWorker } from '../jobs/availability';
import { findProblem } from '../problems/problems';
import { answeringOf } from '../problems/programs';
import { currentVersion, type StoredTest, toJobTest } from '../problems/versions';
import type { NewRun, RunView } from '../schemas';
import type { Services } from '../services';
import { JUDGE_FAILED } from './judgements';
import { presentCase, presentExplanation } from './present';
import { checkSource, singleFileProgram } from './source';

/** With no reference, only a sample's answer is known. */
function asSample(samples: StoredTest[], text: string): JobTest {
  const sample = samples.find(({ inputHash }) => inputHash === hashOf(text));
  if (!sample) throw new Refusal(422, 'noReference');
  return toJobTest(sample);
}

/** All that running code needs, for whoever may. No hidden test is among it. */
export async function prepareRun(
  services: Services,
  person: Person,
  run: NewRun,
): Promise<Job<'run'>> {
  const problem = await findProblem(services, run.problem, person);
  const { rules, programs, tests } = await currentVersion(services.db, problem.id);
  checkSource(run.source, rules.limits.codeKb);
  const samples = tests.filter(({ sample }) => sample);
  const cases = run.inputs?.length
    ? run.inputs.map((text) => (programs.reference ? { input: { text } } : asSample(samples, text)))
    : samples.map(toJobTest);
  if (cases.length === 0) throw new Refusal(422, 'noInputs');

  const program = singleFileProgram(run.language, { text: run.source });
  return { kind: 'run', ...answeringOf({ rules, programs }), program, cases };
}

/** Tries code on the samples or on the person's own inputs. Nothing is kept. */
export async function runCode(
  services: Services,
  person: Person,
  run: NewRun,
  locale: Locale,
  signal: AbortSignal,
): Promise<RunView> {
  const job = await prepareRun(services, person, run);
  requireWorker(services, job);
  await services.limits.judging.take(person.id);

  const answer = await services.scheduler.ask(job, person.id, { signal });
  const result = answer ?? { ...JUDGE_FAILED, cases: [] };
  if ('rejected' in result) {
    const { index, note } = result.rejected;
    throw new Refusal(422, 'invalidCase', { params: { number: index + 1 }, note });
  }
  return {
    verdict: result.verdict,
    ...presentExplanation(result.explanation, locale),
    cases: result.cases.map((shown) => presentCase(shown, locale)),
  };
}
