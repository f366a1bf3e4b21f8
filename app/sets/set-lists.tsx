import { ListChecks } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { ProblemSet } from '@/lib/schemas';
import { EmptyState } from '../_components/feedback';
import { Link } from '../_components/link';
import { OwnProgress, SetChips, SetProblems, SetTimes } from './set-parts';
import { SetTerms } from './set-terms';

function NoSets({ children }: { children: string }): ReactNode {
  return (
    <div className="card">
      <EmptyState icon={ListChecks}>{children}</EmptyState>
    </div>
  );
}

/** Each leads to the set's staff pages. */
export function StaffSetList({ sets }: { sets: ProblemSet[] }): ReactNode {
  const t = useTranslations('admin.sets');
  if (sets.length === 0) return <NoSets>{t('empty')}</NoSets>;
  return (
    <ul className="card divide-y overflow-hidden">
      {sets.map((set) => (
        <li
          key={set.id}
          className="relative flex flex-wrap items-baseline gap-x-3 px-4 py-3 hover:bg-sunken/50"
        >
          <Link
            href={`/sets/${set.id}/manage`}
            prefetch={false}
            className="font-semibold wrap-anywhere after:absolute after:inset-0"
          >
            {set.title}
          </Link>
          <SetChips set={set} />
          <span className="mr-auto text-sm text-muted">
            {t('size', { count: set.problems.length })}
          </span>
          <SetTimes set={set} />
        </li>
      ))}
    </ul>
  );
}

interface SetCardsProps {
  sets: ProblemSet[];
  signedIn: boolean;
  /** For a list that is not of one class. */
  namesClass?: boolean;
}

export function SetCards({ sets, signedIn, namesClass }: SetCardsProps): ReactNode {
  const t = useTranslations('boards.sets');
  if (sets.length === 0) return <NoSets>{t('empty')}</NoSets>;
  return sets.map((set) => (
    <section
      key={set.id}
      id={`set-${set.id}`}
      aria-label={namesClass && set.className ? `${set.title}, ${set.className}` : set.title}
      className="card scroll-mt-4 divide-y overflow-hidden"
    >
      <header className="space-y-2 p-4">
        <div className="flex flex-wrap items-baseline gap-x-3">
          <h2 className="text-lg font-bold wrap-anywhere">
            <Link href={`/sets/${set.id}`} prefetch={false} className="hover:underline">
              {set.title}
            </Link>
          </h2>
          <SetChips set={set} namesClass={namesClass} />
          <span className="sm:ml-auto">
            <SetTimes set={set} />
          </span>
        </div>
        <SetTerms set={set} />
        {signedIn && <OwnProgress set={set} />}
      </header>
      <SetProblems set={set} signedIn={signedIn} />
    </section>
  ));
}
