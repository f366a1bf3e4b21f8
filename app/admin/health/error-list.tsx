import { CircleCheck } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { EmptyState } from '@/app/_components/feedback';
import { Link } from '@/app/_components/link';
import { LocalTime } from '@/app/_components/local-time';
import { VerdictLabel } from '@/app/_components/verdicts/verdict';
import type { HealthDetails } from '@/lib/schemas';
import { JobKind } from './job-kind';

export function ErrorList({ errors }: Pick<HealthDetails, 'errors'>): ReactNode {
  const t = useTranslations('admin.people');
  return (
    <div className="card">
      {errors.length === 0 && <EmptyState icon={CircleCheck}>{t('health.noErrors')}</EmptyState>}
      <ol className="divide-y text-sm">
        {errors.map(({ createdAt, submission, fault, reason }, index) => (
          <li key={index} className="space-y-1 px-4 py-3">
            <p className="flex flex-wrap items-center gap-x-3">
              {fault ? (
                <span className="font-semibold">
                  <JobKind kind={fault.kind} /> · {t('health.attempt', { attempt: fault.attempt })}
                </span>
              ) : (
                <VerdictLabel verdict="IE" />
              )}
              {submission !== null && (
                <Link href={`/admin/submissions/${submission}`} prefetch={false} className="link">
                  {t('submissions.one', { id: `${submission}` })}
                </Link>
              )}
              <span className="text-muted">
                <LocalTime iso={createdAt} />
              </span>
            </p>
            <p
              tabIndex={0}
              className="max-h-40 overflow-auto wrap-anywhere whitespace-pre-wrap text-muted"
            >
              {reason}
            </p>
          </li>
        ))}
      </ol>
    </div>
  );
}
