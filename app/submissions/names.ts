import { problemsSeenBy } from '@/lib/access/filters';
import { listHeadings } from '@/lib/problems/problems';
import type { Visit } from '../_server/visit';

/** What people call some problems, and each language. */
export type Names = Record<'problem' | 'language', Map<string, string>>;

/** Of the problems with these slugs, if the visitor sees them. */
export async function readNames(
  { services, person, locale }: Visit,
  slugs: string[],
): Promise<Names> {
  const where = { slug: { in: slugs }, ...problemsSeenBy(person) };
  const problems = await listHeadings(services.db, where, locale);
  return {
    problem: new Map(problems.map(({ slug, title }) => [slug, title])),
    language: new Map(services.languages.map(({ id, name }) => [id, name])),
  };
}
