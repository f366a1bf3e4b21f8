import { FlaskConical, Hourglass } from 'lucide-react';
import Link from 'next/link';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { openBench } from '@/lib/problems/bench';
import { listProblems } from '@/lib/problems/problems';
import { buttonClass } from '../_components/button';
import { EmptyState } from '../_components/feedback';
import { Page } from '../_components/page';
import { getAdminVisit, titled } from '../_server/visit';

export const generateMetadata = titled('admin');

export default async function AdminPage(): Promise<ReactNode> {
  const visit = await getAdminVisit('/admin');
  const t = await getTranslations('admin');
  const problems = await Promise.all(
    (await listProblems(visit.services, visit)).map(async (problem) => {
      const { version } = await openBench(visit, problem.slug);
      return { ...problem, tests: version.tests };
    }),
  );
  return (
    <Page title={t('title')} lead={t('lead')}>
      <div className="card">
        {problems.length === 0 && <EmptyState icon={Hourglass}>{t('empty')}</EmptyState>}
        <ul className="divide-y">
          {problems.map(({ slug, title, tests }) => (
            <li key={slug} className="flex items-center justify-between gap-4 px-4 py-3">
              <div className="min-w-0">
                <h2 className="font-semibold">{title}</h2>
                <p className="text-sm text-muted">
                  {t('testCount', {
                    total: tests.length,
                    samples: tests.filter(({ sample }) => sample).length,
                  })}
                </p>
              </div>
              <Link href={`/admin/problems/${slug}/tests`} className={buttonClass('plain')}>
                <FlaskConical className="size-4" />
                {t('manageTests')}
              </Link>
            </li>
          ))}
        </ul>
      </div>
    </Page>
  );
}
