import { useRouter } from 'next/navigation';
import { useLocale } from 'next-intl';
import { useEffect, useRef, useState } from 'react';
import { ApiError, detailOf, useApi } from '@/app/_client/api';
import { useEventStream } from '@/app/_client/use-event-stream';
import { SHOWN_CHARACTERS } from '@/judge/contract/excerpt';
import type { SourceMark } from '@/judge/contract/verdict';
import type { Draft, RunView, StressTestView, SubmissionView } from '@/lib/schemas';
import { useSubmit } from './use-submit';

type Purpose = 'run' | 'submission' | 'stress' | 'past';

/** The latest thing that was asked of the judge. */
export type Outcome =
  | { kind: 'waiting'; for: Purpose }
  | { kind: 'cancelled' }
  | { kind: 'refused'; detail: string }
  | { kind: 'run'; code: Draft; run: RunView }
  | { kind: 'stress'; code: Draft; search: StressTestView }
  | { kind: 'submission'; code: Draft; submission: SubmissionView };

export interface Judging {
  outcome: Outcome | null;
  busy: boolean;
  /** A verdict is awaited, and the server cannot be reached. */
  isLost: boolean;
  run(code: Draft, inputs: string[] | undefined): void;
  submit(code: Draft): void;
  stress(code: Draft): void;
  reopen(submissionId: number): void;
  /** Leaves for the sign-in page, which leads back here. */
  signIn(): void;
  /** Gives up a run or a stress test. A submission is on record, and cannot be taken back. */
  cancel: (() => void) | null;
}

interface JudgingOptions {
  slug: string;
  signedIn: boolean;
  /** When an exam opens, the result from before it goes off the screen. */
  isInExam: boolean;
  onMarks: (code: Draft, marks: SourceMark[]) => void;
  onReopened: (code: Draft) => void;
}

export function useJudging({
  slug,
  signedIn,
  isInExam,
  onMarks,
  onReopened,
}: JudgingOptions): Judging {
  const api = useApi();
  const submit = useSubmit();
  const router = useRouter();
  const locale = useLocale();
  const [latest, setLatest] = useState<{ outcome: Outcome; locale: string; isInExam: boolean }>();
  // The server words a refusal and a verdict's history, in the language of the time.
  const isInOtherLanguage = latest?.locale !== locale;
  const isDropped =
    !latest ||
    (isInExam && !latest.isInExam) ||
    (latest.outcome.kind === 'refused' && isInOtherLanguage);
  const outcome = isDropped ? null : latest.outcome;
  // State would be a render late for the second click of a double click.
  const asking = useRef<AbortController>(null);
  const signIn = () =>
    router.push(`/sign-in?next=${encodeURIComponent(location.pathname + location.search)}`);

  // The server drops a job that nobody waits for.
  useEffect(() => () => asking.current?.abort(), []);

  function show(next: Outcome): void {
    setLatest({ outcome: next, locale, isInExam });
    if (next.kind === 'run') onMarks(next.code, next.run.marks);
    if (next.kind === 'submission') onMarks(next.code, next.submission.marks);
    if (next.kind === 'stress') onMarks(next.code, next.search.marks);
  }

  function ask(purpose: Purpose, request: (signal: AbortSignal) => Promise<Outcome>): void {
    if (!signedIn) return signIn();
    if (asking.current) return;
    const { signal } = (asking.current = new AbortController());
    show({ kind: 'waiting', for: purpose });
    request(signal)
      .then(show, (error: unknown) => {
        show(signal.aborted ? { kind: 'cancelled' } : { kind: 'refused', detail: detailOf(error) });
        if (error instanceof ApiError && error.status === 401) signIn();
      })
      .finally(() => (asking.current = null));
  }

  const submitted = outcome?.kind === 'submission' ? outcome : null;
  const isJudging = submitted !== null && submitted.submission.status !== 'done';
  const followed = isJudging || isInOtherLanguage ? submitted : null;
  const isLost = useEventStream(
    'GET /submissions/{id}/events',
    followed && { params: { id: followed.submission.id } },
    (submission) => followed && show({ ...followed, submission }),
  );

  const canCancel = outcome?.kind === 'waiting' && ['run', 'stress'].includes(outcome.for);
  return {
    outcome,
    signIn,
    cancel: canCancel ? () => asking.current?.abort() : null,
    busy: outcome?.kind === 'waiting' || isJudging,
    isLost: isJudging && isLost,
    run: (code, inputs) =>
      ask('run', async (signal) => {
        const run = await api(
          'POST /runs',
          { body: { problem: slug, ...code, inputs } },
          { signal },
        );
        // The judge cuts a long input short, and only a whole one can be drawn or replayed.
        const cases = run.cases.map((result, index) =>
          result.input.length > SHOWN_CHARACTERS
            ? { ...result, input: inputs?.[index] ?? result.input }
            : result,
        );
        return { kind: 'run', code, run: { ...run, cases } };
      }),
    submit: (code) =>
      ask('submission', async () => {
        const submission = await submit({ problem: slug, ...code });
        return { kind: 'submission', code, submission };
      }),
    stress: (code) =>
      ask('stress', async (signal) => {
        const body = { problem: slug, ...code };
        const search = await api('POST /stress-tests', { body }, { signal });
        return { kind: 'stress', code, search };
      }),
    reopen: (id) =>
      ask('past', async (signal) => {
        const [code, submission] = await Promise.all([
          api('GET /submissions/{id}/source', { params: { id } }, { signal }),
          api('GET /submissions/{id}', { params: { id } }, { signal }),
        ]);
        onReopened(code);
        return { kind: 'submission', code, submission };
      }),
  };
}
