import { GitCompareArrows } from 'lucide-react';
import { getFormatter, getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { EmptyState, Notice } from '@/app/_components/feedback';
import { Link } from '@/app/_components/link';
import { LocalTime } from '@/app/_components/local-time';
import type { SetVisit } from '@/app/_server/set-visit';
import { Pager } from '@/app/admin/paging';
import type { SimilarityQuery } from '@/lib/schemas';
import { readSimilarity } from '@/lib/similarity/report';

interface PairListProps {
  visit: SetVisit;
  query: SimilarityQuery;
  /** The same, for an address. */
  listQuery: Partial<SimilarityQuery>;
}

export async function PairList({ visit, query, listQuery }: PairListProps): Promise<ReactNode> {
  const { services, stored, person } = visit;
  const { items, next, skipped, withheld } = await readSimilarity(services, stored, person, query);
  const [t, format] = [await getTranslations('sets.similarity'), await getFormatter()];
  const titles = new Map(visit.set.problems.map(({ slug, title }) => [slug, title]));
  return (
    <>
      {skipped.length > 0 && (
        <Notice tone="info">
          {t('skipped')}
          {skipped.map(({ submissionId: id, username, problem }) => (
            <Link key={id} href={`/submissions/${id}`} prefetch={false} className="link block">
              {username} · {titles.get(problem)}
            </Link>
          ))}
        </Notice>
      )}
      {withheld > 0 && <Notice tone="info">{t('withheld', { count: withheld })}</Notice>}
      <div className="card">
        {items.length === 0 ? (
          <EmptyState icon={GitCompareArrows}>{t('empty')}</EmptyState>
        ) : (
          <table className="data-table">
            <thead>
              <tr>
                <th>{t('similarity')}</th>
                <th className="max-sm:hidden">{t('problem')}</th>
                <th className="whitespace-normal!">{t('learners')}</th>
                <td />
              </tr>
            </thead>
            <tbody>
              {items.map(({ problem, usernames, similarity, submissions }) => {
                const [first, second] = usernames;
                return (
                  <tr key={submissions.map(({ id }) => id).join()}>
                    <th scope="row" className="font-semibold tabular-nums">
                      {format.number(similarity, { style: 'percent' })}
                    </th>
                    <td className="wrap-anywhere max-sm:hidden">{titles.get(problem)}</td>
                    <td className="wrap-anywhere">
                      <p className="text-xs text-muted sm:hidden">{titles.get(problem)}</p>
                      {submissions.map(({ id, submittedAt }, side) => (
                        <p key={id} className="flex flex-wrap items-baseline gap-x-2">
                          {usernames[side]}
                          <span className="text-xs text-muted">
                            <LocalTime iso={submittedAt} />
                          </span>
                        </p>
                      ))}
                    </td>
                    <td className="text-right">
                      <Link
                        href={{ query: { ...listQuery, of: problem, first, second } }}
                        prefetch={false}
                        aria-label={t('compareNamed', { first, second })}
                        className="link whitespace-nowrap"
                      >
                        {t('compare')}
                      </Link>
                    </td>
                  </tr>
                );
              })}
            </tbody>
          </table>
        )}
      </div>
      <Pager query={query} next={next} />
    </>
  );
}
