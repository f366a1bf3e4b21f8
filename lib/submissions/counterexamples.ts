import { type SearchResult } from '@/judge/contract/job';
import { hashOf } from '@/judge/hash';
import type { Person } from '../accounts/accounts';
import type { CounterexampleView, NewSubmission, StressTestView } from '../api/schemas';
import { readBlobText } from '../db/blobs';
import type { Locale } from '../i18n/locale';
import { findProblem } from '../problems/problems';
import { currentVersion, type Version, versionById } from '../problems/versions';
import { requireWorker } from '../queue/availability';
import { executorFor } from '../queue/executor';
import { Refusal } from '../refusal';
import type { Services } from '../services';
import { suggestTest } from '../tests/suggestions';
import { presentExplanation } from './present';
import { waitForVerdict } from './read';
import { enqueueSearch, searchJobOf } from './searches';
import { checkSource, singleFileProgram } from './source';

function present(
  result: SearchResult | null,
  version: Version | null,
  locale: Locale,
): CounterexampleView {
  const found = result?.counterexample;
  const hints = version?.programs.wrong.find(({ name }) => name === result?.mistake)?.hint;
  return {
    found: Boolean(found),
    input: found?.input ?? null,
    expected: found?.expected ?? null,
    actual: found?.actual ?? null,
    verdict: found?.verdict ?? null,
    ...presentExplanation(found?.explanation ?? result?.explanation, locale),
    stdout: found?.stdout ?? '',
    stderr: found?.stderr ?? '',
    hint: hints?.[locale] ?? Object.values(hints ?? {}).at(0) ?? null,
    isMinimal: result?.isMinimal ?? false,
    tried: result?.tried ?? null,
  };
}

/** Waits for the verdict and then for its search, which it starts if none was queued. */
export async function readCounterexample(
  services: Services,
  submissionId: number,
  locale: Locale,
  signal: AbortSignal,
): Promise<CounterexampleView> {
  const { db, events, scheduler } = services;
  await waitForVerdict(services, submissionId, signal);
  for await (const _change of events.changes(`submission:${submissionId}`, signal)) {
    const state = await db.$transaction(async (transaction) => {
      const submission = await transaction.submission.findUniqueOrThrow({
        where: { id: submissionId },
        include: { current: { include: { search: true }, omit: { details: true } } },
      });
      const { current } = submission;
      if (current?.search)
        return { versionId: current.versionId, resultHash: current.search.resultHash };
      return current && (await enqueueSearch(transaction, submission, current))
        ? 'searching'
        : null;
    });
    if (state === null) break;
    if (state === 'searching') scheduler.wake();
    else {
      const result = JSON.parse(await readBlobText(db, state.resultHash)) as SearchResult | null;
      return present(result, await versionById(db, state.versionId), locale);
    }
  }
  return present(null, null, locale);
}

/** The same search on any code. If that is an accepted solution, the admins get the input. */
export async function stressTest(
  services: Services,
  person: Person,
  { problem, language, source }: NewSubmission,
  locale: Locale,
): Promise<StressTestView> {
  const { db, limits } = services;
  checkSource(source);
  const { id: problemId } = await findProblem(services, problem, person);
  const version = await currentVersion(db, problemId);
  const job = searchJobOf(version, singleFileProgram(language, { text: source }));
  if (!job) throw new Refusal(422, 'noSearch');
  requireWorker(services, job);
  await limits.judging.take(person.id);
  const result = await executorFor(services, person.id)(job);

  const input = result.counterexample?.input;
  const accepted = {
    userId: person.id,
    problemId,
    language,
    sourceHash: hashOf(source),
    current: { verdict: 'AC' },
  };
  const suggested = input !== undefined && (await db.submission.count({ where: accepted })) > 0;
  if (suggested) await suggestTest(db, problemId, input, { userId: person.id });
  return { ...present(result, version, locale), suggested };
}
