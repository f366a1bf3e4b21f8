// Two segments deep, since any one word could be a problem's slug.
import { Gauge } from 'lucide-react';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { Difficulty } from '@/app/_components/badges';
import { EmptyState } from '@/app/_components/feedback';
import { Link } from '@/app/_components/link';
import { Page } from '@/app/_components/page';
import { ListFrame, readListPage } from '@/app/_components/problem-list/frame';
import { getPeopleVisit, type SearchParams, titled } from '@/app/_server/visit';
import { countSolvers } from '@/lib/leaderboard/solvers';
import { inLocale } from '@/lib/problems/problems';

export const generateMetadata = titled('leaderboard');

const PATH = '/leaderboard/by/problem';

export default async function ProblemBoardsPage({
  searchParams,
}: {
  searchParams: SearchParams;
}): Promise<ReactNode> {
  const { services, person, locale } = await getPeopleVisit(PATH);
  const t = await getTranslations('boards');
  const page = await readListPage(searchParams);
  const { items } = page.selection;
  const solvers = await countSolvers(
    services.db,
    items.map(({ id }) => id),
  );
  const rows = items.map(({ id, slug, titles, difficulty }) => {
    const { title } = inLocale(titles, locale);
    const count = solvers.get(id);
    return (
      <li
        key={id}
        className="relative flex flex-wrap gap-x-4 gap-y-1 px-4 py-3 has-[a]:hover:bg-sunken/50"
      >
        <span className="min-w-0 grow font-semibold wrap-anywhere max-sm:basis-full sm:basis-0">
          {count === undefined ? (
            title
          ) : (
            <Link
              href={`/leaderboard/${slug}`}
              prefetch={false}
              className="after:absolute after:inset-0"
            >
              {title}
            </Link>
          )}
        </span>
        <Difficulty difficulty={difficulty} />
        <span className="text-muted tabular-nums sm:min-w-44 sm:text-right">
          {count === undefined ? t('noBoard') : t('solvers', { count })}
        </span>
      </li>
    );
  });
  const back = (
    <Link href="/leaderboard" className="link text-sm">
      {t('title')}
    </Link>
  );
  return (
    <Page above={back} title={t('byProblem')} lead={t('byProblemLead')}>
      <ListFrame path={PATH} extra={person ? 'status' : undefined} {...page}>
        <div className="card overflow-hidden">
          {rows.length > 0 ? (
            <ul className="divide-y text-sm">{rows}</ul>
          ) : (
            <EmptyState icon={Gauge}>{t('noProblems')}</EmptyState>
          )}
        </div>
      </ListFrame>
    </Page>
  );
}
