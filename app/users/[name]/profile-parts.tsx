import { useFormatter, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Link } from '@/app/_components/link';
import type { Profile } from '@/lib/schemas';

export function Figures({ solvedCount, points, streak }: Profile): ReactNode {
  const t = useTranslations('learners.profile');
  const format = useFormatter();
  const figures = [
    ['solved', format.number(solvedCount)],
    ['points', format.number(points)],
    ['streak', t('days', { count: streak.current })],
    ['longest', t('days', { count: streak.longest })],
  ] as const;
  return (
    <dl className="grid grid-cols-2 gap-3 md:grid-cols-4">
      {figures.map(([name, value]) => (
        <div key={name} className="card space-y-1 p-4">
          <dt className="caption">{t(name)}</dt>
          <dd className="text-2xl font-bold tabular-nums">{value}</dd>
        </div>
      ))}
    </dl>
  );
}

const FEW_PROBLEMS = 30;

interface ProblemLinksProps {
  problems: Profile['tried'];
  showsAll: boolean;
}

export function ProblemLinks({ problems, showsAll }: ProblemLinksProps): ReactNode {
  const t = useTranslations('learners.profile');
  const shown = showsAll ? problems : problems.slice(0, FEW_PROBLEMS);
  return (
    <ul className="flex flex-wrap gap-2 empty:hidden">
      {shown.map(({ slug, title }) => (
        <li key={slug} className="min-w-0">
          <Link
            href={`/problems/${slug}`}
            prefetch={false}
            className="block rounded-lg border bg-surface px-3 py-1.5 text-sm font-medium hover:bg-sunken"
          >
            {title}
          </Link>
        </li>
      ))}
      {shown.length < problems.length && (
        <li className="self-center px-1 text-sm">
          <Link href={{ query: { show: 'all' } }} prefetch={false} scroll={false} className="link">
            {t('showAll', { count: problems.length })}
          </Link>
        </li>
      )}
    </ul>
  );
}

interface LanguageListProps extends Pick<Profile, 'languages'> {
  known: { id: string; name: string }[];
}

export function LanguageList({ languages, known }: LanguageListProps): ReactNode {
  const t = useTranslations('learners.profile');
  return (
    <ul className="card divide-y text-sm">
      {languages.map(({ language, ...counts }) => (
        <li key={language} className="flex flex-wrap justify-between gap-x-3 px-4 py-2.5">
          <span className="font-medium">
            {known.find(({ id }) => id === language)?.name ?? language}
          </span>
          <span className="text-muted tabular-nums">{t('languageUse', counts)}</span>
        </li>
      ))}
    </ul>
  );
}
