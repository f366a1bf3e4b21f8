import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { LocalTime } from '@/app/_components/local-time';
import { Section } from '@/app/_components/page';
import { VerdictLabel } from '@/app/_components/verdict';
import { UsageText } from '@/app/problems/[slug]/results/usage';
import type { SubmissionView } from '@/lib/api/schemas';

export function TestTable({ of: { tests, testCount } }: { of: SubmissionView }): ReactNode {
  const t = useTranslations('admin.people.submissions');
  const passed = tests.filter(({ verdict }) => verdict === 'AC').length;
  return (
    <Section title={t('tests')} lead={t('passed', { passed, total: testCount })}>
      <ol className="card divide-y text-sm">
        {tests.map((test, index) => (
          <li key={index} className="flex flex-wrap items-center gap-x-3 px-4 py-2">
            <span className="min-w-24 flex-1 wrap-anywhere">{test.name}</span>
            <span className="text-xs text-muted">
              <UsageText {...test} />
            </span>
            <VerdictLabel verdict={test.verdict} />
          </li>
        ))}
      </ol>
    </Section>
  );
}

export function JudgementList({ of: { history } }: { of: SubmissionView }): ReactNode {
  const t = useTranslations('admin.people.submissions');
  return (
    <Section title={t('history')}>
      <ol aria-label={t('history')} className="card divide-y text-sm">
        {history.map(({ verdict, judgedAt, reasons }, index) => (
          <li key={index} className="flex flex-wrap items-center gap-x-3 px-4 py-2 text-muted">
            <LocalTime iso={judgedAt} />
            <VerdictLabel verdict={verdict} />
            <span>{reasons.join(' ')}</span>
          </li>
        ))}
      </ol>
    </Section>
  );
}
