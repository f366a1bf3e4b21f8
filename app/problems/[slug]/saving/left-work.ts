// Unsent work in the browser's storage that no editor will show, since an exam has begun or ended
// meanwhile. It goes to where it belongs on the server, and leaves this computer.
import type { Api } from '@/app/_client/api';
import { recall, remember, storedKeys } from '@/app/_client/browser-storage';
import type { LanguageId } from '@/judge/contract/language';
import type { DraftVersionToKeep, OwnExam } from '@/lib/schemas';
import type { OwnInputs } from './run-input-store';
import { parseWorkKey, type StoredWork } from './storage-names';
import type { Unsent } from './synced-value';

/** What this page's own editor looks after. */
export type OpenWork = Pick<StoredWork, 'slug' | 'examId'>;

/** The exam that work on a problem belongs to now. */
export function runningExamOf(exams: OwnExam[], slug: string): OwnExam | undefined {
  return exams.find(
    ({ isRunning, problems }) => isRunning && problems.some((problem) => problem.slug === slug),
  );
}

async function send(api: Api, account: string, work: StoredWork, json: string): Promise<void> {
  const [params, owner] = [{ slug: work.slug }, { account, exam: work.examId }];
  if (work.kind === 'code') {
    const { value: source, base, sent = base } = JSON.parse(json) as Unsent<string>;
    const language = work.language as LanguageId;
    const body = { ...owner, language, source, replaces: [base, sent] };
    await api('PUT /problems/{slug}/drafts', { params, body });
  } else if (work.kind === 'runInputs') {
    const { value: inputs } = JSON.parse(json) as Unsent<OwnInputs>;
    await api('PUT /problems/{slug}/run-inputs', { params, body: { ...owner, inputs } });
  } else {
    for (const version of (JSON.parse(json) as DraftVersionToKeep[]).toReversed())
      await api('POST /problems/{slug}/drafts/history', { params, body: { ...version, ...owner } });
  }
}

/** What cannot be sent stays, for the next time. */
export async function sendLeftWork(
  api: Api,
  accountId: string,
  exams: OwnExam[],
  open?: OpenWork,
): Promise<void> {
  for (const work of storedKeys().flatMap((key) => parseWorkKey(key) ?? [])) {
    const { key, owner, slug, examId } = work;
    const isLeft = examId !== (runningExamOf(exams, slug)?.id ?? 0);
    const isOpen = slug === open?.slug && examId === open.examId;
    const json = recall(key);
    if (![accountId, 'guest'].includes(owner) || !isLeft || isOpen || json === null) continue;
    await send(api, accountId, work, json).then(
      () => recall(key) === json && remember(key, null),
      () => {},
    );
  }
}
