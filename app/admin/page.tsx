import { FlaskConical, Hourglass, Pencil, Plus, Upload } from 'lucide-react';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { listHeadings } from '@/lib/problems/problems';
import { countTests } from '@/lib/tests/read';
import { buttonClass } from '../_components/button';
import { EmptyState } from '../_components/feedback';
import { Link } from '../_components/link';
import { Page } from '../_components/page';
import { StateBadge } from '../_components/state-badge';
import { getAdminVisit, titled } from '../_server/visit';

export const generateMetadata = titled('admin');

export default async function AdminPage(): Promise<ReactNode> {
  const { services, locale } = await getAdminVisit('/admin');
  const t = await getTranslations('admin');
  const problems = await listHeadings(services.db, {}, locale);
  const testCounts = await countTests(
    services.db,
    problems.map(({ id }) => id),
  );
  return (
    <Page title={t('title')} lead={t('lead')}>
      <div className="flex flex-wrap gap-2">
        <Link href="/admin/problems/new" className={buttonClass('primary')}>
          <Plus className="size-4" />
          {t('newProblem')}
        </Link>
        <Link href="/admin/problems/import" className={buttonClass('plain')}>
          <Upload className="size-4" />
          {t('importProblem')}
        </Link>
      </div>
      <div className="card">
        {problems.length === 0 && <EmptyState icon={Hourglass}>{t('empty')}</EmptyState>}
        <ul className="divide-y">
          {problems.map(({ id, slug, title, state }) => (
            <li key={slug} className="flex flex-wrap items-center gap-x-4 gap-y-2 px-4 py-3">
              <div className="min-w-0 flex-1 basis-56">
                <div className="flex flex-wrap items-center gap-x-2">
                  <h2 className="min-w-0 font-semibold wrap-anywhere">
                    <Link href={`/admin/problems/${slug}/edit`} className="hover:underline">
                      {title}
                    </Link>
                  </h2>
                  <StateBadge state={state} />
                </div>
                <p className="text-sm text-muted">{t('testCount', testCounts.get(id))}</p>
              </div>
              <div className="flex gap-2">
                <Link href={`/admin/problems/${slug}/edit`} className={buttonClass('plain')}>
                  <Pencil className="size-4" />
                  {t('editProblem')}
                </Link>
                <Link href={`/admin/problems/${slug}/tests`} className={buttonClass('plain')}>
                  <FlaskConical className="size-4" />
                  {t('manageTests')}
                </Link>
              </div>
            </li>
          ))}
        </ul>
      </div>
    </Page>
  );
}
