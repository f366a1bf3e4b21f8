import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { StartingPoint } from '@/lib/tracks/next-problem';
import { Link } from '../_components/link';

/** Names the problem that the button beside it leads to, and its track. */
export function OfferText({ kind, problem, track }: StartingPoint): ReactNode {
  const t = useTranslations('tracks.offer');
  if (!problem) return null;
  return (
    <p className="min-w-0 text-sm wrap-anywhere text-muted">
      {t(kind, { title: problem.title })}{' '}
      {track &&
        t.rich('track', {
          title: track.title,
          link: (title) => (
            <Link href={`/tracks/${track.slug}`} prefetch={false} className="link underline">
              {title}
            </Link>
          ),
        })}
    </p>
  );
}
