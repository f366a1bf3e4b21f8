import type { Queries } from '../db/database';
import { Difficulty } from '../db/generated/enums';
import type { Locale } from '../i18n/locale';
import type { ProblemSort } from '../schemas/problem-choices';
import type { CatalogueEntry } from './catalogue';
import { inLocale } from './problems';

type Compare = (one: CatalogueEntry, other: CatalogueEntry) => number;

const DIFFICULTIES = Object.values(Difficulty);

function by(valueOf: (entry: CatalogueEntry) => number): Compare {
  return (one, other) => valueOf(one) - valueOf(other);
}

/** A problem that nobody has tried has no rate, and comes last either way. */
async function byAcceptance(db: Queries, sign: number): Promise<Compare> {
  const counts = await db.problemCounts.findMany({ where: { judged: { gt: 0 } } });
  const rates = new Map(counts.map((row) => [row.problemId, (sign * row.accepted) / row.judged]));
  return by(({ id }) => rates.get(id) ?? 2);
}

/** Sorting is stable, so ties stay in the site's order. */
export async function comparisonFor(
  db: Queries,
  sort: ProblemSort,
  locale: Locale,
): Promise<Compare> {
  const sign = sort.startsWith('-') ? -1 : 1;
  switch (sort) {
    case 'newest':
      return by(({ id }) => -id);
    case 'title': {
      const collator = new Intl.Collator(locale, { numeric: true });
      const titleOf = ({ titles }: CatalogueEntry) => inLocale(titles, locale).title;
      return (one, other) => collator.compare(titleOf(one), titleOf(other));
    }
    case 'difficulty':
    case '-difficulty':
      return by(({ difficulty }) => sign * DIFFICULTIES.indexOf(difficulty));
    case 'points':
    case '-points':
      return by(({ points }) => sign * points);
    case 'acceptance':
    case '-acceptance':
      return byAcceptance(db, sign);
  }
}
