import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect, useEffectEvent, useState } from 'react';
import { type Fetched, useFetched } from '@/app/_client/use-fetched';
import { Button } from '@/app/_components/button';
import { Notice, Waiting } from '@/app/_components/feedback';
import type { SourceMark } from '@/judge/contract/verdict';
import type { CounterexampleView, ProblemDetail, SubmissionView } from '@/lib/schemas';
import { Counterexample, type ResultContext } from './counterexample';

interface Search extends Fetched<CounterexampleView> {
  retry: () => void;
}

/**
 * Waits for the search that follows a verdict, if one does. The judge makes room for a search that
 * is waited for, so the request ends as soon as the result is off the screen.
 */
export function useSubmissionSearch(
  { id, verdict }: SubmissionView,
  { canSearch, counterexamplesFromTests }: ProblemDetail,
  onMarks: (marks: SourceMark[]) => void,
): Search | null {
  const isWrong = verdict === 'WA' || verdict === 'RE';
  const isSearched = isWrong
    ? canSearch || counterexamplesFromTests
    : canSearch && verdict === 'AC';
  const [attempt, setAttempt] = useState(0);
  const fetched = useFetched(
    'GET /submissions/{id}/counterexample',
    isSearched ? { params: { id } } : null,
    { revision: attempt },
  );
  const marks = fetched.reply?.marks;
  const mark = useEffectEvent(onMarks);
  useEffect(() => {
    if (marks?.length) mark(marks);
  }, [marks]);
  return isSearched ? { ...fetched, retry: () => setAttempt(attempt + 1) } : null;
}

/** After an accepted verdict it says nothing, unless the search breaks the code. */
export function SearchAfterAccepted({
  search: { reply },
  ...context
}: ResultContext & { search: Search }): ReactNode {
  const t = useTranslations('counterexample');
  return (
    reply?.found && (
      <>
        <Notice tone="info">{t('afterAccepted')}</Notice>
        <Counterexample search={reply} {...context} />
      </>
    )
  );
}

export function SearchAfterFailure({
  search: { reply, error, retry },
  ...context
}: ResultContext & { search: Search }): ReactNode {
  const t = useTranslations();
  if (error) {
    return (
      <Notice tone="bad" action={<Button onClick={retry}>{t('common.retry')}</Button>}>
        {error}
      </Notice>
    );
  }
  return (
    <>
      <p aria-live="polite" className="sr-only">
        {reply?.found && t('counterexample.arrived')}
      </p>
      {reply ? (
        <Counterexample search={reply} hasFailedTest {...context} />
      ) : (
        <div className="card p-4">
          <Waiting>{t('counterexample.searching')}</Waiting>
        </div>
      )}
    </>
  );
}
