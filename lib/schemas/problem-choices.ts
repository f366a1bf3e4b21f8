// Apart from the schemas, so that the browser can know them without loading zod.

export const DIFFICULTIES = ['easy', 'medium', 'hard'] as const;

export const STATUS_FILTERS = ['unsolved', 'untried', 'tried', 'solved'] as const;

/** Without one, problems come in the site's order. */
export const PROBLEM_SORTS = [
  'newest',
  'title',
  'difficulty',
  '-difficulty',
  'points',
  '-points',
  '-acceptance',
  'acceptance',
] as const;
export type ProblemSort = (typeof PROBLEM_SORTS)[number];
