import { ArrowRight } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useFetched } from '@/app/_client/use-fetched';
import { buttonClass } from '@/app/_components/button';
import { Link } from '@/app/_components/link';
import { OfferText } from '@/app/tracks/offer-text';

/** The list of problems is always there, so a failure to ask is not worth a message. */
export function NextProblemOffer({ slug }: { slug: string }): ReactNode {
  const t = useTranslations('tracks.offer');
  const { reply } = useFetched('GET /problems/{slug}/next', { params: { slug } });
  return (
    <div className="flex min-h-8 flex-wrap items-center gap-x-4 gap-y-2">
      {reply?.problem && (
        <Link href={`/problems/${reply.problem.slug}`} className={buttonClass('primary')}>
          {t('open')}
          <ArrowRight className="size-4" />
        </Link>
      )}
      {reply && <OfferText kind="next" {...reply} />}
      {reply?.problem === null && <p className="text-sm text-muted">{t('none')}</p>}
    </div>
  );
}
