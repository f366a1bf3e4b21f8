// The visitor's own list: whole on their profile, and its first entries on the first page.
import { useTranslations } from 'next-intl';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { listTryAgain } from '@/lib/profiles/try-again';
import { pageQuery, type TryAgainEntry } from '@/lib/schemas';
import { buttonClass } from '../_components/button';
import { Link } from '../_components/link';
import { Section } from '../_components/page';
import { profilePath } from '../_components/person-link';
import { getVisit, type SearchParams } from '../_server/visit';
import { Pager, readQuery } from '../admin/paging';
import { FreshStartButton } from './fresh-start-button';

const ON_A_PROFILE = 10;
const ON_THE_FIRST_PAGE = 2;

function Entry({ slug, title, reason, hasOldCode }: TryAgainEntry): ReactNode {
  const t = useTranslations('learners.tryAgain');
  const wouldShowSolution = hasOldCode && reason !== 'failed';
  return (
    <li className="flex flex-wrap items-center gap-2 px-4 py-2.5 text-sm">
      <p className="min-w-0 grow basis-48">
        <span className="block font-semibold wrap-anywhere">{title}</span>
        <span className="text-muted">{t(`reasons.${reason}`)}</span>
      </p>
      {!wouldShowSolution && (
        <Link href={`/problems/${slug}`} prefetch={false} className={buttonClass('plain')}>
          {t('goOn')}
        </Link>
      )}
      {hasOldCode && <FreshStartButton slug={slug}>{t('afresh')}</FreshStartButton>}
    </li>
  );
}

function Entries({ items }: { items: TryAgainEntry[] }): ReactNode {
  const t = useTranslations('learners.tryAgain');
  return (
    <>
      <ul className="card divide-y">
        {items.map((entry) => (
          <Entry key={entry.slug} {...entry} />
        ))}
      </ul>
      {items.some(({ hasOldCode }) => hasOldCode) && (
        <p className="text-xs text-muted">{t('afreshHint')}</p>
      )}
    </>
  );
}

export async function TryAgainSection({
  searchParams,
}: {
  searchParams: SearchParams;
}): Promise<ReactNode> {
  const { services, person, locale } = await getVisit();
  if (!person) return null;
  const t = await getTranslations('learners.tryAgain');
  const { cursor } = await readQuery(pageQuery, searchParams);
  const page = { cursor, limit: ON_A_PROFILE };
  const { items, next, total } = await listTryAgain(services.db, { person, locale }, page);
  return (
    <Section title={t('title')} lead={t('lead')}>
      {total === 0 && <p className="card px-4 py-3 text-sm text-muted">{t('empty')}</p>}
      {items.length > 0 && <Entries items={items} />}
      <Pager query={{ cursor }} next={next} />
    </Section>
  );
}

export async function TryAgainReminder(): Promise<ReactNode> {
  const { services, person, locale } = await getVisit();
  if (!person) return null;
  const t = await getTranslations('learners.tryAgain');
  const page = { limit: ON_THE_FIRST_PAGE };
  const { items, next, total } = await listTryAgain(services.db, { person, locale }, page);
  if (total === 0) return null;
  return (
    <section className="space-y-2">
      <header className="flex items-baseline justify-between gap-3">
        <h2 className="font-bold">{t('title')}</h2>
        {next && (
          <Link href={profilePath(person.name)} prefetch={false} className="link text-sm">
            {t('all', { count: total })}
          </Link>
        )}
      </header>
      <Entries items={items} />
    </section>
  );
}
