import { Circle, CircleCheck, CircleDashed, Hourglass } from 'lucide-react';
import Link from 'next/link';
import { useFormatter, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { ProblemSummary } from '@/lib/api/schemas';
import { Difficulty, Tags } from './_components/badges';
import { EmptyState } from './_components/feedback';
import { StateBadge } from './_components/state-badge';

const STATUS_ICONS = {
  solved: <CircleCheck className="size-4 text-good" />,
  tried: <CircleDashed className="size-4 text-warn" />,
  untried: <Circle className="size-4 opacity-40" />,
};

function ProblemRow({ problem }: { problem: ProblemSummary }): ReactNode {
  const t = useTranslations('problems');
  const format = useFormatter();
  const { slug, title, status, points, accepted, submissions } = problem;
  return (
    <tr className="relative hover:bg-sunken/50">
      <td className="space-y-1.5">
        <Link
          href={`/problems/${slug}`}
          className="block text-base font-semibold wrap-anywhere after:absolute after:inset-0"
        >
          {title}
        </Link>
        <div className="flex flex-wrap items-center gap-1">
          {problem.state !== 'published' && <StateBadge state={problem.state} />}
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
        <span className="flex items-center gap-1.5 whitespace-nowrap text-muted">
          {STATUS_ICONS[status]}
          <span className="max-sm:sr-only">{t(`statuses.${status}`)}</span>
        </span>
      </td>
    </tr>
  );
}

export function ProblemTable({ problems }: { problems: ProblemSummary[] }): ReactNode {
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
              <ProblemRow key={problem.slug} problem={problem} />
            ))}
          </tbody>
        </table>
      )}
    </div>
  );
}
