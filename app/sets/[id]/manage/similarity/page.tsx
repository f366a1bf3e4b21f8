import { getTranslations } from 'next-intl/server';
import { type ReactNode, Suspense } from 'react';
import { z } from 'zod';
import { Notice, Waiting } from '@/app/_components/feedback';
import { Link } from '@/app/_components/link';
import { getSetVisit, type SetPageProps, titledInSet } from '@/app/_server/set-visit';
import type { SearchParams } from '@/app/_server/visit';
import { readQuery } from '@/app/admin/paging';
import { similarityQuery } from '@/lib/schemas';
import { PairList } from './pair-list';
import { PairView } from './pair-view';

export const generateMetadata = titledInSet('similarity');

/** With `of`, the page shows that pair, and the rest says which list it was opened from. */
const pageQuery = similarityQuery.extend({
  of: z.string().optional(),
  first: z.string().default(''),
  second: z.string().default(''),
});

export default async function SimilarityPage({
  params,
  searchParams,
}: SetPageProps & { searchParams: SearchParams }): Promise<ReactNode> {
  const { id } = await params;
  const path = `/sets/${id}/manage/similarity`;
  const visit = await getSetVisit(path, id, 'assistClass');
  const t = await getTranslations('sets.similarity');
  const { of, first, second, ...given } = await readQuery(pageQuery, searchParams);
  const { problems } = visit.set;
  const query = { ...given, problem: problems.find(({ slug }) => slug === given.problem)?.slug };
  const listQuery = Object.fromEntries(Object.entries(query).filter(([, value]) => value));
  const choices = [{ slug: undefined, title: t('allProblems') }, ...problems];
  return (
    <>
      <Notice tone="info">{t('caution')}</Notice>
      {of && (
        <Link href={{ query: listQuery }} prefetch={false} className="link inline-block text-sm">
          {t('back')}
        </Link>
      )}
      {!of && problems.length > 1 && (
        <nav aria-label={t('problems')} className="flex flex-wrap gap-2">
          {choices.map(({ slug, title }) => (
            <Link
              key={slug ?? ''}
              href={slug ? `${path}?problem=${slug}` : path}
              prefetch={false}
              aria-current={slug === query.problem ? 'true' : undefined}
              className="rounded-lg border px-3 py-1.5 text-sm wrap-anywhere text-muted hover:text-ink aria-[current]:border-accent aria-[current]:text-ink"
            >
              {title}
            </Link>
          ))}
        </nav>
      )}
      <Suspense fallback={<Waiting>{t('comparing')}</Waiting>}>
        {of ? (
          <PairView visit={visit} query={{ problem: of, usernames: [first, second] }} />
        ) : (
          <PairList visit={visit} query={query} listQuery={listQuery} />
        )}
      </Suspense>
      <p className="max-w-3xl text-xs text-muted">{t('method')}</p>
    </>
  );
}
