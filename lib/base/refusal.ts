import type { Note } from '@/judge/contract/note';
import type { Messages } from '../i18n/messages';
import type { Remark } from '../i18n/remark';

export type RefusalKey = keyof Messages['refusals'];

export interface RefusalDetails {
  params?: Remark['params'];
  /** What the judge found. It fills the message's `{reason}`. */
  note?: Note;
  /** A program's own words, which follow on new lines. */
  log?: string;
  retryAfterSeconds?: number;
}

// Pages and the server are bundled apart and each has its own class, so `instanceof` cannot tell.
const BRAND = Symbol.for('nemo-judge.refusal');

/** A request that cannot be granted, with the HTTP status and the message that say why. */
export class Refusal extends Error {
  readonly [BRAND] = true;

  constructor(
    readonly status: 400 | 401 | 403 | 404 | 409 | 413 | 422 | 429 | 500 | 503,
    readonly key: RefusalKey,
    readonly details: RefusalDetails = {},
  ) {
    super(key);
  }
}

export function isRefusal(error: unknown): error is Refusal {
  return typeof error === 'object' && error !== null && BRAND in error;
}
