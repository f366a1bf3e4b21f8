import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { Chip } from '@/app/_components/badges';
import { Notice } from '@/app/_components/feedback';
import { Link } from '@/app/_components/link';
import { LocalTime } from '@/app/_components/local-time';
import type { SetVisit } from '@/app/_server/set-visit';
import { isRefusal } from '@/lib/base/refusal';
import { translateRefusal } from '@/lib/base/translate-refusal';
import { type MarkedPair, type PairQuery, readPair } from '@/lib/similarity/pair';
import { MARK_STYLES, MarkedCode } from './marked-code';

export async function PairView({
  visit: { services, set, stored, person, locale },
  query,
}: {
  visit: SetVisit;
  query: PairQuery;
}): Promise<ReactNode> {
  const t = await getTranslations('sets.similarity');
  let pair: MarkedPair;
  try {
    pair = await readPair(services, stored, person, query);
  } catch (error) {
    if (!isRefusal(error)) throw error;
    return <Notice tone="bad">{translateRefusal(error, locale)}</Notice>;
  }
  const problem = set.problems.find(({ slug }) => slug === query.problem)?.title ?? query.problem;
  return (
    <section className="space-y-3">
      <h2 className="text-lg font-bold wrap-anywhere">
        {t('heading', { problem, similarity: pair.similarity })}
      </h2>
      <p className="flex flex-wrap gap-x-4 gap-y-1 text-xs">
        <span className={MARK_STYLES.counted}>{t('counted')}</span>
        <span className={MARK_STYLES.uncounted}>{t('uncounted')}</span>
      </p>
      <div className="grid grid-cols-1 gap-4 md:grid-cols-2">
        {pair.sides.map(({ id, username, language, submittedAt, source, marks }, side) => (
          <div key={id} className="row-span-2 grid grid-cols-1 grid-rows-subgrid gap-2">
            <header>
              <h3 className="font-semibold wrap-anywhere">
                {username} {side === 0 && <Chip>{t('earlier')}</Chip>}
              </h3>
              <p className="flex flex-wrap gap-x-3 text-sm text-muted">
                <LocalTime iso={submittedAt.toISOString()} />
                {services.languages.find((each) => each.id === language)?.name}
                <Link href={`/submissions/${id}`} prefetch={false} className="link">
                  {t('submission', { id })}
                </Link>
              </p>
            </header>
            <MarkedCode label={t('codeOf', { name: username })} source={source} marks={marks} />
          </div>
        ))}
      </div>
    </section>
  );
}
