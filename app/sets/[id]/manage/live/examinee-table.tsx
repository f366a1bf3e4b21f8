import clsx from 'clsx';
import { CircleCheck, CircleX, FileCode, Hourglass, UserSearch } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { IconButton } from '@/app/_components/button';
import { formatTimeLeft } from '@/app/_components/exams/server-clock';
import { EmptyState } from '@/app/_components/feedback';
import type { Examinee, LiveExam } from '@/lib/schemas';

const STATE_COLOURS: Record<Examinee['state'], string> = {
  notStarted: 'text-muted',
  started: 'text-accent',
  stalled: 'text-warn',
  submitted: 'text-good',
  outOfTime: 'text-ink',
};

const ICONS = {
  solved: <CircleCheck className="size-4 text-good" />,
  tried: <CircleX className="size-4 text-bad" />,
  judging: <Hourglass className="size-4 text-muted" />,
};

interface ExamineeTableProps extends Pick<LiveExam, 'problems' | 'examinees'> {
  now: number;
  onRead: (username: string) => void;
}

export function ExamineeTable({ problems, examinees, now, onRead }: ExamineeTableProps): ReactNode {
  const t = useTranslations('admin.exam');
  if (examinees.length === 0) {
    return (
      <div className="card">
        <EmptyState icon={UserSearch}>{t('nobody')}</EmptyState>
      </div>
    );
  }
  const minutesSince = (time: string) => Math.max(0, Math.floor((now - Date.parse(time)) / 60_000));
  return (
    <div
      role="region"
      aria-label={t('table')}
      tabIndex={0}
      className="card relative overflow-x-auto"
    >
      <table className="data-table tabular-nums">
        <thead>
          <tr className="whitespace-nowrap">
            <th className="w-full">{t('name')}</th>
            <th>{t('state')}</th>
            <th className="text-right">{t('timeLeft')}</th>
            <th className="text-right">{t('lastActive')}</th>
            {problems.map(({ slug, title }, index) => (
              <th key={slug} title={title} className="text-center">
                {index + 1}
                <span className="sr-only">. {title}</span>
              </th>
            ))}
            <th>{t('drafts')}</th>
          </tr>
        </thead>
        <tbody>
          {examinees.map(({ username, fullName, state, endsAt, activeAt, cells }) => {
            const isAtWork = activeAt !== null && state !== 'outOfTime';
            return (
              <tr key={username}>
                <th scope="row" className="min-w-28 font-semibold wrap-anywhere">
                  {username} <span className="font-normal text-muted">{fullName}</span>
                </th>
                <td className={clsx('font-medium whitespace-nowrap', STATE_COLOURS[state])}>
                  {t(`states.${state}`)}
                </td>
                <td className="text-right">
                  {isAtWork && endsAt && formatTimeLeft(Date.parse(endsAt) - now)}
                </td>
                <td className="text-right whitespace-nowrap text-muted">
                  {isAtWork && t('minutesAgo', { minutes: minutesSince(activeAt) })}
                </td>
                {cells.map((cell, index) => (
                  <td key={index}>
                    {cell && (
                      <a
                        href={`/submissions/${cell.submissionId}`}
                        title={t(`cells.${cell.status}`)}
                        aria-label={t(`cells.${cell.status}`)}
                        className="mx-auto grid size-6 place-items-center"
                      >
                        {ICONS[cell.status]}
                      </a>
                    )}
                  </td>
                ))}
                <td className="py-0">
                  {activeAt && (
                    <IconButton
                      label={t('draftsOf', { username })}
                      icon={FileCode}
                      onClick={() => onRead(username)}
                    />
                  )}
                </td>
              </tr>
            );
          })}
        </tbody>
      </table>
    </div>
  );
}
