import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { Link } from '@/app/_components/link';
import { Page } from '@/app/_components/page';
import { getPeopleVisit, orNotFound, type SearchParams, titled } from '@/app/_server/visit';
import { readQuery } from '@/app/admin/paging';
import { speedQuery } from '@/lib/api/schemas';
import { viewFor } from '@/lib/leaderboard/board';
import { MEASURES, NOISE } from '@/lib/leaderboard/measures';
import { readSpeedBoard } from '@/lib/leaderboard/speed-boards';
import { listHeadings } from '@/lib/problems/problems';
import { withQuery } from '../address';
import { Choices } from '../controls';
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
  const board = await viewFor(await orNotFound(readSpeedBoard(services, slug, query)), person);
  const [{ title }] = await listHeadings(services.db, { slug }, locale);
  const { share, least } = NOISE[query.measure];
  const measures = MEASURES.map((measure) => ({
    href: withQuery(path, { language: query.language, measure }),
    name: t(`boards.${measure}`),
    isChosen: measure === query.measure,
  }));
  return (
    <Page
      above={
        <Link href="/leaderboard" className="link text-sm">
          {t('title')}
        </Link>
      }
      title={
        <Link href={`/problems/${slug}`} className="wrap-anywhere hover:underline">
          {title}
        </Link>
      }
      lead={t(`rules.${query.measure}`, { share, least })}
    >
      <div className="space-y-3">
        <Choices label={t('measure')} choices={measures} />
        <SpeedTable
          key={person?.id}
          slug={slug}
          renderedJson={JSON.stringify(board)}
          query={query}
          languageNames={Object.fromEntries(services.languages.map(({ id, name }) => [id, name]))}
        />
      </div>
      <p className="text-xs text-muted">
        <span aria-hidden>
          <EditorialMark />
        </span>{' '}
        {t('afterEditorial')}
      </p>
    </Page>
  );
}
