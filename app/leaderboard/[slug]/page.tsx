import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { Link } from '@/app/_components/link';
import { Page } from '@/app/_components/page';
import { getPeopleVisit, type SearchParams, titled } from '@/app/_server/visit';
import { orWithheld, WithheldPage } from '@/app/_server/withheld-page';
import { readQuery } from '@/app/admin/paging';
import { isRefusal } from '@/lib/base/refusal';
import { viewFor } from '@/lib/leaderboard/board';
import { readSpeedBoard } from '@/lib/leaderboard/speed-boards';
import { listHeadings } from '@/lib/problems/problems';
import { speedQuery } from '@/lib/schemas';
import { NOISE } from '@/lib/standings/tiers';
import { EditorialMark } from '../rows';
import { SpeedTable } from './speed-table';

export const generateMetadata = titled('leaderboard');

interface Props {
  params: Promise<{ slug: string }>;
  searchParams: SearchParams;
}

export default async function SpeedBoardPage({ params, searchParams }: Props): Promise<ReactNode> {
  const { slug } = await params;
  const path = `/leaderboard/${slug}`;
  const { services, person, locale } = await getPeopleVisit(path);
  const t = await getTranslations('boards');
  const query = await readQuery(speedQuery, searchParams);
  const found = await orWithheld(readSpeedBoard(services, slug, query, person));
  if (isRefusal(found)) return <WithheldPage refusal={found} />;
  const board = await viewFor(found, person);
  const [{ title }] = await listHeadings(services.db, { slug }, locale);
  const { share, least } = NOISE[query.measure];
  return (
    <Page
      above={
        <div className="flex gap-4 text-sm">
          <Link href="/leaderboard" className="link">
            {t('title')}
          </Link>
          <Link href="/leaderboard/by/problem" prefetch={false} className="link">
            {t('byProblem')}
          </Link>
        </div>
      }
      title={
        <Link href={`/problems/${slug}`} className="wrap-anywhere hover:underline">
          {title}
        </Link>
      }
      lead={t(`rules.${query.measure}`, { share, least })}
    >
      <SpeedTable
        key={`${person?.id} ${query.language}`}
        slug={slug}
        renderedJson={JSON.stringify(board)}
        query={query}
        languageNames={Object.fromEntries(services.languages.map(({ id, name }) => [id, name]))}
      />
      <p className="text-xs text-muted">
        <span aria-hidden>
          <EditorialMark />
        </span>{' '}
        {t('afterEditorial')}
      </p>
    </Page>
  );
}
