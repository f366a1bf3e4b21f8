import type { Candidate } from '../candidate';
import type { Mistakes } from '../mistakes';
import type { Found, Look } from '../search';

/** What a source may ask of the search. Asking twice about one input costs nothing. */
export interface Trial {
  /** The cheaper half of `isValid`, for which the reference is not asked. */
  isAdmitted: (candidate: Candidate) => Promise<boolean>;
  /** The validators and the reference accept the input, and it has what every test has. */
  isValid: (candidate: Candidate) => Promise<boolean>;
  /** The input is valid, and the program fails on it. */
  fails: (candidate: Candidate) => Promise<boolean>;
  /** How much of the time cap has gone. Looking ends at `look.timeShare`, and shrinking at 1. Infinity ends both. */
  timeUsed: () => number;
  /** For work whose result a worker keeps for later searches. */
  offTheClock: <Result>(work: () => Promise<Result>) => Promise<Result>;
  /** Runs that fail, or many of those around them, use up all their time. So few should be made. */
  isCostly: () => boolean;
  /** An input that may fail, for a source that can shrink any. */
  suspect?: Candidate;
  look: Look;
  mistakes: Pick<Mistakes, 'key' | 'exposedBy'>;
}

/** A way to make inputs, with its own way to shrink them. `index.ts` says which a problem has. */
export interface Source {
  /**
   * The smallest failure that it can reach. The search confirms it, and asks again if it cannot be
   * shown, when `fails` is false of it. It must be seeded, and count its work in runs.
   */
  find(trial: Trial): Promise<Found | null>;
  /** Inputs that tell the named wrong solutions apart, beside those that it has tried. */
  evidence?(trial: Trial): Promise<Candidate[]>;
  close?(): Promise<void>;
}

/** Each source may look until its share of the time, and that of those before it, has gone. */
export async function askInTurn(
  sources: Source[],
  trial: Trial,
): Promise<Found | 'exhausted' | 'time'> {
  let wasCutShort = false;
  for (const [index, source] of sources.entries()) {
    if (trial.timeUsed() === Infinity) return 'time';
    const timeShare = (trial.look.timeShare * (index + 1)) / sources.length;
    const found = await source.find({ ...trial, look: { ...trial.look, timeShare } });
    if (found) return found;
    wasCutShort ||= trial.timeUsed() > timeShare;
  }
  return wasCutShort ? 'time' : 'exhausted';
}
