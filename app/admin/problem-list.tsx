'use client';

import { Flag, FlaskConical, Hourglass, Pencil } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { ProblemHeading } from '@/lib/problems/problems';
import type { TestCount } from '@/lib/test-cases/read';
import { buttonClass } from '../_components/button';
import { EmptyState } from '../_components/feedback';
import { Link } from '../_components/link';
import { StateBadge } from '../_components/state-badge';

/** A client component, since the rows' data costs the server far less to send than their elements. */
export function ProblemList({
  problems,
  testCounts,
  reportCounts,
}: {
  problems: ProblemHeading[];
  /** By the problem's id. */
  testCounts: Map<number, TestCount>;
  reportCounts: Map<number, number>;
}): ReactNode {
  const t = useTranslations('admin');
  return (
    <div className="card">
      {problems.length === 0 && <EmptyState icon={Hourglass}>{t('empty')}</EmptyState>}
      <ul className="divide-y">
        {problems.map(({ id, slug, title, state }) => (
          <li key={slug} className="flex flex-wrap items-center gap-x-4 gap-y-2 px-4 py-3">
            <div className="min-w-0 flex-1 basis-56">
              <div className="flex flex-wrap items-center gap-x-2">
                <h2 className="min-w-0 font-semibold wrap-anywhere">
                  <Link
                    href={`/admin/problems/${slug}/edit`}
                    prefetch={false}
                    className="hover:underline"
                  >
                    {title}
                  </Link>
                </h2>
                <StateBadge state={state} />
              </div>
              <p className="text-sm text-muted">{t('testCount', testCounts.get(id))}</p>
              {reportCounts.has(id) && (
                <Link
                  href={`/admin/problems/${slug}/questions`}
                  className="inline-flex min-h-6 items-center gap-1 text-sm font-medium text-accent hover:underline"
                >
                  <Flag className="size-4" />
                  {t('questions.reportCount', { count: reportCounts.get(id) ?? 0 })}
                </Link>
              )}
            </div>
            <div className="flex gap-2">
              <Link
                href={`/admin/problems/${slug}/edit`}
                prefetch={false}
                className={buttonClass('plain')}
              >
                <Pencil className="size-4" />
                {t('editProblem')}
              </Link>
              <Link
                href={`/admin/problems/${slug}/tests`}
                prefetch={false}
                className={buttonClass('plain')}
              >
                <FlaskConical className="size-4" />
                {t('manageTests')}
              </Link>
            </div>
          </li>
        ))}
      </ul>
    </div>
  );
}
