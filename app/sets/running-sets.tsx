import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Link } from '@/app/_components/link';
import type { ProblemSet } from '@/lib/schemas';
import { OwnProgress, SetTimes } from './set-parts';

const MOST_SHOWN = 4;

/** For the first page: the sets that are due next, and the way to the others. */
export function RunningSets({
  sets,
  signedIn,
}: {
  sets: ProblemSet[];
  signedIn: boolean;
}): ReactNode {
  const t = useTranslations('boards.sets');
  if (sets.every(({ phase }) => phase === 'scheduled')) return null;
  const running = sets.filter(({ phase }) => phase === 'open').slice(0, MOST_SHOWN);
  return (
    <section aria-label={t('title')} className="space-y-3">
      <div className="grid gap-3 empty:hidden sm:grid-cols-2">
        {running.map((set) => (
          <div
            key={set.id}
            className="card relative space-y-2 p-4 only:col-span-full hover:bg-sunken/50"
          >
            <div className="flex flex-wrap items-baseline justify-between gap-x-3">
              <Link
                href={`/sets/${set.id}`}
                prefetch={false}
                className="font-semibold wrap-anywhere after:absolute after:inset-0"
              >
                {set.title}
              </Link>
              <SetTimes set={set} />
            </div>
            {signedIn && <OwnProgress set={set} />}
          </div>
        ))}
      </div>
      <Link href="/sets" className="link inline-block text-sm">
        {t('all')}
      </Link>
    </section>
  );
}
