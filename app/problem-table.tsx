'use client';

import { CalendarClock, Hourglass } from 'lucide-react';
import { useFormatter, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { ProblemSet, ProblemSummary } from '@/lib/schemas';
import { Difficulty, Tags } from './_components/badges';
import { EmptyState } from './_components/feedback';
import { Link } from './_components/link';
import { StateBadge } from './_components/state-badge';
import { SolveStatus } from './_components/verdicts/solve-status';

function SetChip({ set: { title, phase } }: { set: ProblemSet }): ReactNode {
  const t = useTranslations('boards.sets');
  return (
    <span className="inline-flex items-center gap-1 rounded-md bg-accent/8 px-1.5 py-0.5 text-xs font-medium wrap-anywhere text-accent">
      <CalendarClock className="size-3 shrink-0" />
      {phase === 'scheduled' ? t('notOpen', { title }) : title}
    </span>
  );
}

function ProblemRow({ problem, sets }: { problem: ProblemSummary; sets: ProblemSet[] }): ReactNode {
  const t = useTranslations('problems');
  const format = useFormatter();
  const { slug, title, status, points, accepted, submissions } = problem;
  return (
    <tr className="relative hover:bg-sunken/50">
      <td className="space-y-1.5">
        <Link
          href={`/problems/${slug}`}
          prefetch={false}
          className="block text-base font-semibold wrap-anywhere after:absolute after:inset-0"
        >
          {title}
        </Link>
        <div className="flex flex-wrap items-center gap-1">
          {problem.state !== 'published' && <StateBadge state={problem.state} />}
          {sets
            .filter((set) => set.phase !== 'due' && set.problems.some((each) => each.slug === slug))
            .map((set) => (
              <SetChip key={set.id} set={set} />
            ))}
          <Tags tags={problem.tags} />
        </div>
      </td>
      <td>
        <Difficulty difficulty={problem.difficulty} />
      </td>
      <td className="text-right tabular-nums max-sm:hidden">{points}</td>
      <td className="text-right tabular-nums max-sm:hidden">
        {submissions === 0 ? '–' : format.number(accepted / submissions, { style: 'percent' })}
        {submissions > 0 && (
          <div className="text-xs text-muted">{t('acceptedOf', { accepted, submissions })}</div>
        )}
      </td>
      <td className="sm:pl-10">
        <SolveStatus status={status} />
      </td>
    </tr>
  );
}

/** A client component, since the rows' data costs the server far less to send than their elements. */
export function ProblemTable({
  problems,
  sets,
}: {
  problems: ProblemSummary[];
  sets: ProblemSet[];
}): ReactNode {
  const t = useTranslations('problems');
  return (
    <div className="card overflow-hidden">
      {problems.length === 0 ? (
        <EmptyState icon={Hourglass}>{t('empty')}</EmptyState>
      ) : (
        <table className="data-table">
          <thead>
            <tr>
              <th className="w-full">{t('problem')}</th>
              <th>{t('difficulty')}</th>
              <th className="text-right max-sm:hidden">{t('points')}</th>
              <th className="min-w-28 text-right max-sm:hidden">{t('acceptance')}</th>
              <th className="sm:pl-10">{t('status')}</th>
            </tr>
          </thead>
          <tbody>
            {problems.map((problem) => (
              <ProblemRow key={problem.slug} problem={problem} sets={sets} />
            ))}
          </tbody>
        </table>
      )}
    </div>
  );
}
