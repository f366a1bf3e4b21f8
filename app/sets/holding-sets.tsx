import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import type { ProblemSet } from '@/lib/schemas';
import { IS_CURRENT, listSets } from '@/lib/sets/sets';
import { Link } from '../_components/link';
import { getVisit } from '../_server/visit';
import { SetChips, SetTimes } from './set-parts';
import { SetTerms } from './set-terms';

const MOST_SHOWN = 3;

/** It is running, or a late solve would still earn something. A set may hide that it holds the problem. */
function awaits(set: ProblemSet, slug: string): boolean {
  const status = set.problems.find((problem) => problem.slug === slug)?.status;
  if (!status) return false;
  const takesLateWork = set.kind === 'homework' && set.latePenaltyPercent < 100;
  const isUnsolved = status === 'tried' || status === 'untried';
  return set.own.phase === 'open' || (set.own.phase === 'due' && takesLateWork && isUnsolved);
}

/** For a problem's page: where it is due, and on which terms. */
export async function HoldingSets({ slug }: { slug: string }): Promise<ReactNode> {
  const visit = await getVisit();
  const t = await getTranslations('sets');
  const where = { ...IS_CURRENT, problems: { some: { problem: { slug } } } };
  const sets = (await listSets(visit.services, visit, where)).filter((set) => awaits(set, slug));
  if (sets.length === 0) return null;
  return (
    <ul aria-label={t('holding')} className="divide-y rounded-lg border text-sm">
      {sets.slice(0, MOST_SHOWN).map((set) => (
        <li key={set.id} className="space-y-1 px-3 py-2">
          <div className="flex flex-wrap items-baseline gap-x-3">
            <Link href={`/sets/${set.id}`} prefetch={false} className="link wrap-anywhere">
              {set.title}
            </Link>
            <SetChips set={set} namesClass />
            <SetTimes set={set} />
          </div>
          <SetTerms set={set} omitsHelp />
        </li>
      ))}
    </ul>
  );
}
