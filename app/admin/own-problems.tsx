import { NotebookPen } from 'lucide-react';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { listHeadings } from '@/lib/problems/problems';
import { countOpenReports } from '@/lib/problems/reports';
import { countTests } from '@/lib/test-cases/read';
import { EmptyState } from '../_components/feedback';
import { getVisit } from '../_server/visit';
import { ProblemList } from './problem-list';

/** What a teacher has written. */
export async function OwnProblems({ authorId }: { authorId: string }): Promise<ReactNode> {
  const { services, locale } = await getVisit();
  const t = await getTranslations('admin.own');
  const problems = await listHeadings(services.db, { authorId }, locale);
  if (problems.length === 0) return <EmptyState icon={NotebookPen}>{t('empty')}</EmptyState>;
  const ids = problems.map(({ id }) => id);
  const reports = [...(await countOpenReports(services.db))].filter(([id]) => ids.includes(id));
  return (
    <ProblemList
      problems={problems}
      testCounts={await countTests(services.db, ids)}
      reportCounts={new Map(reports)}
    />
  );
}
