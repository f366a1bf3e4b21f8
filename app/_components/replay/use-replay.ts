import { type Fetched, useFetched } from '@/app/_client/use-fetched';
import type { Replay } from '@/judge/contract/replay';
import type { ProblemDetail } from '@/lib/schemas';

/** Asks the problem's tracer about an input. */
export function useReplay(
  { slug, samples }: Pick<ProblemDetail, 'slug' | 'samples'>,
  input: string,
): Fetched<Replay> {
  // A sample has a route of its own, which needs no account.
  const sample = samples.findIndex((each) => each.input.trim() === input.trim()) + 1;
  const ofSample = useFetched(
    'GET /problems/{slug}/samples/{number}/trace',
    sample ? { params: { slug, number: sample } } : null,
  );
  const ofInput = useFetched(
    'POST /problems/{slug}/traces',
    sample ? null : { params: { slug }, body: { input } },
  );
  return sample ? ofSample : ofInput;
}
