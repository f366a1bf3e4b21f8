import { useFetched } from '@/app/_client/use-fetched';
import type { Rules } from '@/judge/contract/spec';
import type { ProblemDetail } from '@/lib/schemas';

/** The starter code that rules give. There is none while they have faults. */
export function useStarters(
  rules: Rules,
  areValid: boolean,
): { starters: ProblemDetail['starters']; error?: string } {
  const { reply, error } = useFetched('POST /starters', areValid ? { body: { rules } } : null);
  return { starters: reply?.starters ?? {}, error };
}
