import { ListChecks } from 'lucide-react';
import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import type { ProblemSet } from '@/lib/schemas';
import { readSetsStamp } from '@/lib/sets/live';
import { listSets } from '@/lib/sets/sets';
import { EmptyState } from '../_components/feedback';
import { Link } from '../_components/link';
import { Page } from '../_components/page';
import { SolveStatus } from '../_components/verdicts/solve-status';
import { getVisit } from '../_server/visit';
import { LiveSets } from './live-sets';
import { OwnProgress, SetTimes } from './set-parts';

export async function generateMetadata(): Promise<Metadata> {
  return { title: (await getTranslations('boards.sets'))('title') };
}

function SetCard({ set, signedIn }: { set: ProblemSet; signedIn: boolean }): ReactNode {
  return (
    <section
      id={`set-${set.id}`}
      aria-label={set.title}
      className="card scroll-mt-4 overflow-hidden"
    >
      <header className="space-y-2 p-4">
        <div className="flex flex-wrap items-baseline justify-between gap-x-3">
          <h2 className="text-lg font-bold wrap-anywhere">{set.title}</h2>
          <SetTimes set={set} />
        </div>
        {signedIn && <OwnProgress set={set} />}
      </header>
      <ol className="text-sm">
        {set.problems.map(({ slug, title, status }) => (
          <li
            key={slug}
            className="relative flex items-center justify-between gap-3 border-t px-4 py-3 hover:bg-sunken/50"
          >
            <Link
              href={`/problems/${slug}`}
              prefetch={false}
              className="font-semibold wrap-anywhere after:absolute after:inset-0"
            >
              {title}
            </Link>
            {signedIn && <SolveStatus status={status} />}
          </li>
        ))}
      </ol>
    </section>
  );
}

export default async function SetsPage(): Promise<ReactNode> {
  const visit = await getVisit();
  const t = await getTranslations('boards.sets');
  const stamp = await readSetsStamp(visit.services, visit.person);
  const sets = await listSets(visit.services, visit);
  return (
    <Page title={t('title')} lead={t('lead')}>
      <LiveSets {...stamp} />
      {sets.length === 0 && (
        <div className="card">
          <EmptyState icon={ListChecks}>{t('empty')}</EmptyState>
        </div>
      )}
      {sets.map((set) => (
        <SetCard key={set.id} set={set} signedIn={visit.person !== null} />
      ))}
    </Page>
  );
}
