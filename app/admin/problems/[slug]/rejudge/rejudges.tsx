'use client';

import { History, RefreshCw } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useApi } from '@/app/_client/api';
import { useAction } from '@/app/_client/use-action';
import { useLivePage } from '@/app/_client/use-live-page';
import { Button } from '@/app/_components/button';
import { EmptyState, Notice } from '@/app/_components/feedback';
import { LocalTime } from '@/app/_components/local-time';
import { Section } from '@/app/_components/page';
import { ProgressBar } from '@/app/_components/progress-bar';
import type { ProblemDetail, Rejudge } from '@/lib/schemas';
import { VerdictChanges } from './verdict-changes';

function Report({
  problem,
  rejudge,
  isLatest,
}: {
  problem: ProblemDetail;
  rejudge: Rejudge;
  isLatest: boolean;
}): ReactNode {
  const t = useTranslations('admin.rejudge');
  const { scope, createdAt, pending, done, changed, failed, skipped } = rejudge;
  const total = done + pending;
  return (
    <li className="space-y-3 p-4">
      <div className="flex flex-wrap justify-between gap-x-3">
        <h3 className="font-semibold">{t(`scopes.${scope}`)}</h3>
        <span className="text-sm text-muted">
          <LocalTime iso={createdAt} />
        </span>
      </div>
      {pending > 0 ? (
        <ProgressBar label={t('progress', { done, total })} done={done} total={total} />
      ) : (
        <p role="status" className="text-sm">
          {t('result', { done, changed })}
        </p>
      )}
      {failed > 0 && <Notice tone="bad">{t('failed', { count: failed })}</Notice>}
      {skipped > 0 && <Notice tone="info">{t('skipped', { count: skipped })}</Notice>}
      {changed > 0 && <VerdictChanges problem={problem} rejudge={rejudge} startsOpen={isLatest} />}
    </li>
  );
}

interface RejudgesProps {
  problem: ProblemDetail;
  outdated: number;
  rejudges: Rejudge[];
}

export function Rejudges({ problem, outdated, rejudges }: RejudgesProps): ReactNode {
  const t = useTranslations('admin.rejudge');
  const api = useApi();
  const router = useRouter();
  const { pending, error, perform } = useAction();
  const params = { slug: problem.slug };
  const isUnderWay = rejudges.some((rejudge) => rejudge.pending > 0);
  useLivePage('GET /problems/{slug}/rejudges/events', isUnderWay ? { params } : null);
  const start = (scope: 'all' | 'accepted') =>
    perform(async () => {
      await api('POST /problems/{slug}/rejudge', { params, body: { scope } });
      router.refresh();
    });
  return (
    <>
      <div className="card flex flex-wrap items-center gap-2 p-4">
        <p className="mr-auto font-semibold">{t('outdated', { count: outdated })}</p>
        <Button icon={RefreshCw} disabled={pending} onClick={() => start('accepted')}>
          {t('startAccepted')}
        </Button>
        <Button variant="primary" icon={RefreshCw} disabled={pending} onClick={() => start('all')}>
          {t('startAll')}
        </Button>
      </div>
      {error && <Notice tone="bad">{error}</Notice>}
      <Section title={t('reports')}>
        <div className="card">
          {rejudges.length === 0 && <EmptyState icon={History}>{t('empty')}</EmptyState>}
          <ul className="divide-y">
            {rejudges.map((rejudge, index) => (
              <Report key={rejudge.id} problem={problem} rejudge={rejudge} isLatest={index === 0} />
            ))}
          </ul>
        </div>
      </Section>
    </>
  );
}
