import { useRouter } from 'next/navigation';
import { useLocale } from 'next-intl';
import { useRef, useState } from 'react';
import { ApiError, detailOf, useApi } from '@/app/_client/api';
import { useEventStream } from '@/app/_client/use-event-stream';
import type { SourceMark } from '@/judge/contract/verdict';
import type { Draft, RunView, SubmissionView } from '@/lib/api/schemas';

/** The latest thing that was asked of the judge. */
export type Outcome =
  | { kind: 'waiting'; for: 'run' | 'submission' | 'past' }
  | { kind: 'refused'; detail: string }
  | { kind: 'run'; code: Draft; run: RunView }
  | { kind: 'submission'; code: Draft; submission: SubmissionView };

export interface Judging {
  outcome: Outcome | null;
  busy: boolean;
  run(code: Draft, inputs: string[] | undefined): void;
  submit(code: Draft): void;
  reopen(submissionId: number): void;
}

interface JudgingOptions {
  slug: string;
  signedIn: boolean;
  onMarks: (code: Draft, marks: SourceMark[]) => void;
  onReopened: (code: Draft) => void;
}

export function useJudging({ slug, signedIn, onMarks, onReopened }: JudgingOptions): Judging {
  const api = useApi();
  const router = useRouter();
  const locale = useLocale();
  const [outcome, setOutcome] = useState<Outcome | null>(null);
  // State would be a render late for the second click of a double click.
  const isAsking = useRef(false);
  const signIn = () => router.push(`/sign-in?next=/problems/${slug}`);

  function show(next: Outcome): void {
    setOutcome(next);
    if (next.kind === 'run') onMarks(next.code, next.run.marks);
    if (next.kind === 'submission') onMarks(next.code, next.submission.marks);
  }

  function ask(purpose: 'run' | 'submission' | 'past', request: () => Promise<Outcome>): void {
    if (!signedIn) return signIn();
    if (isAsking.current) return;
    isAsking.current = true;
    show({ kind: 'waiting', for: purpose });
    request()
      .then(show, (error: unknown) => {
        show({ kind: 'refused', detail: detailOf(error) });
        if (error instanceof ApiError && error.status === 401) signIn();
      })
      .finally(() => (isAsking.current = false));
  }

  const unfinished =
    outcome?.kind === 'submission' && outcome.submission.status !== 'done' ? outcome : null;
  useEventStream(
    unfinished && `/submissions/${unfinished.submission.id}/events?lang=${locale}`,
    (json) => {
      if (unfinished) show({ ...unfinished, submission: JSON.parse(json) as SubmissionView });
    },
  );

  return {
    outcome,
    busy: outcome?.kind === 'waiting' || unfinished !== null,
    run: (code, inputs) =>
      ask('run', async () => {
        const body = { problem: slug, ...code, inputs };
        return { kind: 'run', code, run: await api<RunView>('POST', '/runs', { body }) };
      }),
    submit: (code) =>
      ask('submission', async () => {
        const body = { problem: slug, ...code };
        return {
          kind: 'submission',
          code,
          submission: await api<SubmissionView>('POST', '/submissions', { body }),
        };
      }),
    reopen: (id) =>
      ask('past', async () => {
        const [code, submission] = await Promise.all([
          api<Draft>('GET', `/submissions/${id}/source`),
          api<SubmissionView>('GET', `/submissions/${id}`),
        ]);
        onReopened(code);
        return { kind: 'submission', code, submission };
      }),
  };
}
