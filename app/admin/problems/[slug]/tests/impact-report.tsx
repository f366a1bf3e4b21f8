import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { Notice } from '@/app/_components/feedback';
import { VerdictLabel } from '@/app/_components/verdicts/verdict';
import type { Impact, ProblemDetail } from '@/lib/schemas';

interface ImpactReportProps {
  impact: Impact;
  testCount: number;
  languages: ProblemDetail['languages'];
}

export function ImpactReport({ impact, testCount, languages }: ImpactReportProps): ReactNode {
  const t = useTranslations('admin.impact');
  const { accepted, checked, failures } = impact;
  if (accepted === 0) return <Notice tone="info">{t('noneAccepted')}</Notice>;
  return (
    <section aria-label={t('title')} className="space-y-2">
      <Notice tone={failures.length > 0 ? 'info' : 'good'}>
        <strong className="font-semibold">
          {t('summary', { failed: failures.length, checked, tests: testCount })}
        </strong>
        {checked < accepted && ` ${t('unchecked', { count: accepted - checked })}`}
        {failures.length > 0 && ` ${t('verdictsStand')}`}
      </Notice>
      <ul tabIndex={0} className="card max-h-44 divide-y overflow-auto text-sm empty:hidden">
        {failures.map(({ submission, username, language, test, verdict }) => (
          <li key={submission} className="flex flex-wrap items-center gap-x-3 px-3 py-1.5">
            <span className="font-medium">{username}</span>
            <span className="mr-auto text-muted">
              #{submission} · {languages.find(({ id }) => id === language)?.name}
            </span>
            {testCount > 1 && <span className="wrap-anywhere text-muted">{test}</span>}
            <VerdictLabel verdict={verdict} />
          </li>
        ))}
      </ul>
    </section>
  );
}
