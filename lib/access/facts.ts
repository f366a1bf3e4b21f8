// What the policy is told. The fields are named as they are stored, so a row will often do.
import type { SetWindow } from './windows';

export type Role = 'learner' | 'admin';

/** Who asks. Null is someone who is not signed in. */
export type Asker = { id: string; role: Role } | null;

export interface NameFacts {
  /** It was made from a class list, so its owner never chose to be seen. */
  isEnrolled: boolean;
  showsName: boolean;
}

export interface RankFacts {
  role: Role;
  suspendedAt: Date | null;
}

export interface TakeoverFacts {
  target: { id: string };
  /** The accounts whose tokens could be behind the act. */
  viaTokensOf: string[];
}

/** The sets that hold a problem, and the time at which they are looked at. */
export interface SetsFacts {
  sets: SetWindow[];
  now: Date;
}

export interface ProblemFacts extends SetsFacts {
  state: 'draft' | 'published' | 'archived';
  /** Learners could see it before its sets last changed. */
  isReleased: boolean;
}

export interface SubmissionFacts {
  author: RankFacts & { id: string };
  problem: ProblemFacts;
}

export interface CodeFacts extends SetsFacts {
  author: { id: string; sharesCode: boolean };
  isAccepted: boolean;
  /** Whoever asks has solved the problem. */
  hasSolved: boolean;
}

export interface EditorialFacts extends SetsFacts {
  editorialLock: 'none' | 'due' | 'solved';
  /** Whoever asks has solved the problem. */
  hasSolved: boolean;
}

export interface TagFacts {
  tagsVisible: 'always' | 'afterSolving';
  /** Whoever asks has chosen not to see tags before a solve. */
  hidesTags: boolean;
  /** Whoever asks has solved the problem. */
  hasSolved: boolean;
}

export interface ClueFacts {
  /** They count from 1. */
  number: number;
  /** How many of the problem's clues whoever asks has opened. */
  openedCount: number;
}
