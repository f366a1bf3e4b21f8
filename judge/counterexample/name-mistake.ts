import type { Candidate } from './candidate';

/** Null where the program gives none. */
type AnswerTo = (candidate: Candidate) => Promise<string | null>;

interface Comparing {
  candidates: Candidate[];
  own: AnswerTo;
  /** The named wrong solutions. */
  mistakes: Map<string, AnswerTo>;
  isSame: (one: string, other: string) => boolean;
  fails: (candidate: Candidate) => Promise<boolean>;
  isOutOfTime: () => boolean;
}

/** One shared wrong answer can be chance. */
const SHARED_FAILURES_NEEDED = 2;

/**
 * The one mistake that answers as the program does wherever both answer, and is wrong with it. The
 * same mistake may crash in one language and carry on in another, so a crash decides nothing. A
 * wrong hint is worse than none: in any doubt, this is null.
 */
export async function nameMistake({
  candidates,
  own,
  mistakes,
  isSame,
  fails,
  isOutOfTime,
}: Comparing): Promise<string | null> {
  const sharedFailures = new Map([...mistakes.keys()].map((name) => [name, 0]));
  for (const candidate of candidates) {
    if (sharedFailures.size === 0 || isOutOfTime()) return null;
    const answer = await own(candidate);
    if (answer === null) continue;
    for (const [name, count] of sharedFailures) {
      const theirs = (await mistakes.get(name)?.(candidate)) ?? null;
      if (theirs === null) continue;
      if (!isSame(answer, theirs)) sharedFailures.delete(name);
      else if (await fails(candidate)) sharedFailures.set(name, count + 1);
    }
  }
  const matches = [...sharedFailures].filter(([, count]) => count >= SHARED_FAILURES_NEEDED);
  return matches.length === 1 ? matches[0][0] : null;
}
