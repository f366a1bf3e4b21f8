import type { Draft } from '../../contract/conform/draft';

/**
 * Drafts a simpler value, when it is reached. It need not be valid, nor even simpler: `conform` mends it,
 * and the shrinker passes over one that is no gain.
 */
export type Step<Result extends Draft = Draft[]> = () => Result;
