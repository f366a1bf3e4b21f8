// How long a search goes on looking for a wrong answer while the program overruns on some inputs.
import { isOverLimit } from '../../contract/search';
import type { Verdict } from '../../contract/verdict';
import type { Clock } from '../clock';

/** It ends at either. The time counts from the first overrun. */
interface Patience {
  overruns: number;
  timeShare: number;
}

interface Plan {
  /** Until it turns to the overruns themselves. With none, it begins there. */
  first: Patience | null;
  /** Until it gives the code up as slow. */
  whole: Patience;
}

const ENDLESS: Patience = { overruns: Infinity, timeShare: Infinity };
const BRIEF: Patience = { overruns: 4, timeShare: 0.1 };
const LIMITED: Patience = { overruns: 24, timeShare: 0.25 };

/** A search is for the fault behind the verdict, if there is one. */
export function planAfter(verdict: Verdict | undefined): Plan {
  if (verdict === 'WA' || verdict === 'RE')
    return { first: { overruns: 16, timeShare: 0.25 }, whole: ENDLESS };
  return { first: verdict && isOverLimit(verdict) ? null : BRIEF, whole: LIMITED };
}

/** Returns a function that tells whether it has run out. */
export function watchPatience(
  patience: Patience,
  countOverruns: () => number,
  clock: Clock,
): () => boolean {
  let since: number | undefined;
  return () => {
    const overruns = countOverruns();
    if (overruns === 0) return false;
    since ??= clock.used();
    return overruns >= patience.overruns || clock.used() - since > patience.timeShare;
  };
}
