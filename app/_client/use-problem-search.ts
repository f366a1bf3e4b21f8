import { useState } from 'react';
import type { ProblemList } from '@/lib/schemas';
import { type Fetched, useFetched } from './use-fetched';

const MOST_SHOWN = 100;

/** The first problems that match, unless `search` is null. The last reply stays until the next comes. */
export function useProblemSearch(search: string | null): Fetched<ProblemList> {
  const { reply, error } = useFetched(
    'GET /problems',
    search === null ? null : { query: { search: search.trim(), limit: MOST_SHOWN } },
  );
  const [latest, setLatest] = useState(reply);
  if (reply && reply !== latest) setLatest(reply);
  return { reply: search === null ? undefined : (reply ?? latest), error };
}
