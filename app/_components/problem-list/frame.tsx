import { SearchX } from 'lucide-react';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { getVisit, type SearchParams } from '@/app/_server/visit';
import { readQuery } from '@/app/admin/paging';
import { withQuery } from '@/app/leaderboard/address';
import { listTrackTitles, type Selection, selectProblems } from '@/lib/problems/list';
import { type ProblemQuery, problemQuery } from '@/lib/schemas';
import { EmptyState } from '../feedback';
import { Link } from '../link';
import { ProblemFilters } from './filters';
import { NumberedPager } from './pager';

const ANCHOR = 'list';

export interface ListPage {
  query: ProblemQuery;
  selection: Selection;
}

/** What the address asks for. Past the end, as when problems have left the list, it is the last page. */
export async function readListPage(searchParams: SearchParams): Promise<ListPage> {
  const visit = await getVisit();
  const asked = await readQuery(problemQuery, searchParams);
  const found = await selectProblems(visit.services.db, visit, asked);
  if (found.items.length > 0 || found.total === 0) return { query: asked, selection: found };
  const query = { ...asked, cursor: Math.floor((found.total - 1) / asked.limit) * asked.limit };
  return { query, selection: await selectProblems(visit.services.db, visit, query) };
}

interface ListFrameProps extends ListPage {
  path: string;
  extra?: 'status' | 'state';
  /** The page's rows, or what a site with no problems shows. */
  children: ReactNode;
}

/** The filters above a page of problems, and the way to the other pages below it. */
export async function ListFrame({
  path,
  extra,
  query,
  selection,
  children,
}: ListFrameProps): Promise<ReactNode> {
  const visit = await getVisit();
  const t = await getTranslations('problemList');
  const { items, total, topics, findsUnsolvedByTag } = selection;
  const { limit, cursor = 0, sort, ...filters } = query;
  const isFiltered = Object.values(filters).some(Boolean);
  if (total === 0 && !isFiltered) return children;
  const tracks = await listTrackTitles(visit.services.db, visit);
  const range = { first: cursor + 1, last: cursor + items.length, total };
  return (
    <div id={ANCHOR} className="scroll-mt-4 space-y-3">
      <ProblemFilters {...{ path, query, extra, topics, tracks }} />
      <div className="flex min-h-6 items-center justify-between gap-3 text-sm">
        <p aria-live="polite" className="text-muted tabular-nums">
          {items.length < total ? t('range', range) : t('count', { total })}
        </p>
        {isFiltered && (
          <Link
            href={withQuery(path, { sort, limit })}
            prefetch={false}
            scroll={false}
            className="link"
          >
            {t('clear')}
          </Link>
        )}
      </div>
      {query.tag && !findsUnsolvedByTag && (
        <p className="text-sm text-muted">{t('onlySolvedTopics')}</p>
      )}
      {total > 0 ? (
        <>
          {children}
          <NumberedPager
            {...{ limit, cursor, total }}
            addressAt={(at) => `${withQuery(path, { ...query, cursor: at })}#${ANCHOR}`}
          />
        </>
      ) : (
        <div className="card">
          <EmptyState icon={SearchX}>{t('noMatch')}</EmptyState>
        </div>
      )}
    </div>
  );
}
