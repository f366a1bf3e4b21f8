import { useRouter } from 'next/navigation';
import { useLocale } from 'next-intl';
import { useRef, useState } from 'react';
import { ApiError, detailOf, useApi } from '@/app/_client/api';
import { useEventStream } from '@/app/_client/use-event-stream';
import { SHOWN_CHARACTERS } from '@/judge/contract/excerpt';
import type { SourceMark } from '@/judge/contract/verdict';
import type { Draft, RunView, StressTestView, SubmissionView } from '@/lib/api/schemas';
import { useSubmit } from './use-submit';

type Purpose = 'run' | 'submission' | 'stress' | 'past';

/** The latest thing that was asked of the judge. */
export type Outcome =
  | { kind: 'waiting'; for: Purpose }
  | { kind: 'refused'; detail: string }
  | { kind: 'run'; code: Draft; run: RunView }
  | { kind: 'stress'; code: Draft; search: StressTestView }
  | { kind: 'submission'; code: Draft; submission: SubmissionView };

export interface Judging {
  outcome: Outcome | null;
  busy: boolean;
  run(code: Draft, inputs: string[] | undefined): void;
  submit(code: Draft): void;
  stress(code: Draft): void;
  reopen(submissionId: number): void;
}

interface JudgingOptions {
  slug: string;
  signedIn: boolean;
  onMarks: (code: Draft, marks: SourceMark[]) => void;
  onReopened: (code: Draft) => void;
  onAccepted: () => void;
}

export function useJudging({
  slug,
  signedIn,
  onMarks,
  onReopened,
  onAccepted,
}: JudgingOptions): Judging {
  const api = useApi();
  const submit = useSubmit();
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
    if (next.kind === 'stress') onMarks(next.code, next.search.marks);
    if (next.kind === 'submission' && next.submission.verdict === 'AC') onAccepted();
  }

  function ask(purpose: Purpose, request: () => Promise<Outcome>): void {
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
        const run = await api<RunView>('POST', '/runs', { body });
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
      ask('stress', async () => {
        const body = { problem: slug, ...code };
        return {
          kind: 'stress',
          code,
          search: await api<StressTestView>('POST', '/stress-tests', { body }),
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
