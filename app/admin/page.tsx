import { Plus, Upload } from 'lucide-react';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { problemsSeenBy } from '@/lib/access/filters';
import { listHeadings } from '@/lib/problems/problems';
import { countOpenReports } from '@/lib/problems/reports';
import { countTests } from '@/lib/test-cases/read';
import { buttonClass } from '../_components/button';
import { Link } from '../_components/link';
import { Page } from '../_components/page';
import { getAdminVisit, titled } from '../_server/visit';
import { OwnTasks } from './own-tasks';
import { ProblemList } from './problem-list';

export const generateMetadata = titled('admin');

export default async function AdminPage(): Promise<ReactNode> {
  const { services, person, locale } = await getAdminVisit('/admin', 'writeProblems');
  const t = await getTranslations('admin');
  const problems = await listHeadings(services.db, problemsSeenBy(person), locale);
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
      <OwnTasks />
      <ProblemList
        problems={problems}
        testCounts={testCounts}
        reportCounts={await countOpenReports(services.db)}
      />
    </Page>
  );
}
