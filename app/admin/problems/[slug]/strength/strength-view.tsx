'use client';

import { Gauge, ShieldQuestion } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useFollowedTask } from '@/app/_client/use-followed-task';
import { Button } from '@/app/_components/button';
import { EmptyState, Notice } from '@/app/_components/feedback';
import { LocalTime } from '@/app/_components/local-time';
import { Section } from '@/app/_components/page';
import { TaskStatus } from '@/app/admin/task-status';
import type { ProblemDetail, Strength } from '@/lib/schemas';
import { Matrix } from './matrix';
import { Survivors } from './survivors';

export function StrengthView({
  problem,
  report,
}: Strength & { problem: ProblemDetail }): ReactNode {
  const t = useTranslations('admin.strength');
  const { slug } = problem;
  const measuring = useFollowedTask(['measureStrength'], slug, { refreshesPage: true });
  const measure = () => measuring.start('POST /problems/{slug}/strength', { params: { slug } });
  const rows = report?.rows.filter(({ outcome }) => outcome !== 'unbuilt') ?? [];
  const survivors = rows.filter(({ outcome }) => outcome !== 'caught');
  const unbuilt =
    report?.rows.filter(({ outcome, mutation }) => outcome === 'unbuilt' && !mutation) ?? [];
  return (
    <>
      <div className="card space-y-3 p-4">
        <div className="flex flex-wrap items-center justify-between gap-3">
          <div>
            <p className="font-semibold">
              {report
                ? t('summary', { caught: rows.length - survivors.length, total: rows.length })
                : t('never')}
            </p>
            {report && (
              <p className="text-sm text-muted">
                <LocalTime iso={report.createdAt} />
              </p>
            )}
          </div>
          <Button variant="primary" icon={Gauge} busy={measuring.isBusy} onClick={measure}>
            {t(report ? 'measureAgain' : 'measure')}
          </Button>
        </div>
        <TaskStatus of={measuring} />
        {report?.isOutdated && !measuring.isBusy && <Notice tone="info">{t('outdated')}</Notice>}
        {unbuilt.length > 0 && (
          <Notice tone="bad">
            {t('unbuilt', { names: unbuilt.map(({ name }) => name).join(', ') })}
          </Notice>
        )}
        {report && rows.length === 0 && (
          <EmptyState icon={ShieldQuestion}>{t('nothingToTry')}</EmptyState>
        )}
      </div>
      {survivors.length > 0 && (
        <Survivors key={report?.createdAt} problem={problem} rows={survivors} />
      )}
      {report && rows.length > 0 && (
        <Section title={t('matrix')} lead={t('matrixLead')}>
          <Matrix tests={report.tests} rows={rows} />
        </Section>
      )}
    </>
  );
}
