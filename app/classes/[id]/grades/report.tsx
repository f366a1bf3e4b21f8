// One learner's grades in every set.
import { ChevronRight, ClipboardList } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { EmptyState } from '@/app/_components/feedback';
import type { GradeReport, SetReport } from '@/lib/schemas';
import { MarkList, marksOf } from './marks';
import { scoreText, SetWork } from './set-work';

interface ReportProps {
  report: GradeReport;
  /** What staff can do about a set's grade. */
  drawActions?: (set: SetReport) => ReactNode;
}

export function Report({ report, drawActions }: ReportProps): ReactNode {
  const t = useTranslations('classes.grades');
  const { total, isTotalPending, sets } = report;
  if (sets.length === 0) return <EmptyState icon={ClipboardList}>{t('noSets')}</EmptyState>;
  return (
    <div className="card divide-y">
      <div className="space-y-1 px-4 py-3">
        <p className="flex items-baseline justify-between gap-3">
          <span className="font-semibold">{t('total')}</span>
          {total === null ? (
            <span className="text-sm text-muted">{t('noTotal')}</span>
          ) : (
            <span className="text-xl font-bold tabular-nums">{total}%</span>
          )}
        </p>
        {isTotalPending && <MarkList marks={['pending']} />}
      </div>
      {sets.map((set) => (
        <details key={set.id} className="group">
          <summary className="flex cursor-pointer list-none items-center gap-2 px-4 py-3 text-sm">
            <ChevronRight className="size-4 shrink-0 text-muted group-open:rotate-90" />
            <span className="flex min-w-0 flex-1 flex-wrap items-center gap-x-3 gap-y-1">
              <span className="font-semibold wrap-anywhere">{set.title}</span>
              <span className="text-xs text-muted">
                {t('weight', { weight: set.weight })}
                {set.stage === 'scheduled' && ` · ${t('stages.scheduled')}`}
              </span>
              <MarkList marks={marksOf(set)} />
            </span>
            <span className="font-semibold whitespace-nowrap tabular-nums">{scoreText(set)}</span>
          </summary>
          <div className="space-y-2 pr-4 pb-3 pl-10">
            <SetWork set={set} />
            {drawActions?.(set)}
          </div>
        </details>
      ))}
    </div>
  );
}
