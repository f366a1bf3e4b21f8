import { useEffect, useState } from 'react';
import { detailOf, useApi } from '@/app/_client/api';
import type { Fetched } from '@/app/_client/use-fetched';
import type { TestPreview } from '@/lib/api/schemas';

const TYPING_PAUSE_MS = 350;

/** What the judge makes of an input, once the typing has paused. Nothing while it is on its way. */
export function usePreview(testsPath: string, input: string): Fetched<TestPreview> {
  const api = useApi();
  const [latest, setLatest] = useState<Fetched<TestPreview> & { input?: string }>({});
  useEffect(() => {
    if (input.trim() === '') return;
    const outdated = new AbortController();
    const { signal } = outdated;
    const timer = window.setTimeout(() => {
      api<TestPreview>('POST', `${testsPath}/preview`, { body: { input }, signal }).then(
        (reply) => signal.aborted || setLatest({ input, reply }),
        (error: unknown) => signal.aborted || setLatest({ input, error: detailOf(error) }),
      );
    }, TYPING_PAUSE_MS);
    return () => {
      window.clearTimeout(timer);
      outdated.abort();
    };
  }, [api, testsPath, input]);
  return latest.input === input ? latest : {};
}
