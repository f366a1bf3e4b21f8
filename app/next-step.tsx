import { ArrowRight } from 'lucide-react';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { countSolved, findStartingPoint } from '@/lib/tracks/next-problem';
import { buttonClass } from './_components/button';
import { Link } from './_components/link';
import { getVisit } from './_server/visit';
import { OfferText } from './tracks/offer-text';

/** How far a person has come, and the way to the problem they left unfinished or to a new one. */
export async function NextStep(): Promise<ReactNode> {
  const visit = await getVisit();
  const t = await getTranslations();
  const { solved, total } = await countSolved(visit.services.db, visit);
  if (total === 0) return null;
  const offer = await findStartingPoint(visit.services.db, visit);
  return (
    <div className="card space-y-4 p-4">
      <div className="space-y-2">
        <p className="text-sm font-medium">{t('problems.progress', { solved, total })}</p>
        <div aria-hidden className="h-1.5 rounded-full bg-line">
          <div
            className="h-full rounded-full bg-accent"
            style={{ width: `${(100 * solved) / total}%` }}
          />
        </div>
      </div>
      {offer.problem && (
        <div className="flex flex-wrap items-center gap-x-4 gap-y-2">
          <Link href={`/problems/${offer.problem.slug}`} className={buttonClass('primary')}>
            {t(`welcome.${offer.kind}`)}
            <ArrowRight className="size-4" />
          </Link>
          <OfferText {...offer} />
          {offer.track && (
            <Link href="/tracks" className="link text-sm sm:ml-auto">
              {t('tracks.choose')}
            </Link>
          )}
        </div>
      )}
    </div>
  );
}
