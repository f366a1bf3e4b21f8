import { ArrowLeft } from 'lucide-react';
import Link from 'next/link';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { Page } from '@/app/_components/page';
import { getAdminVisit, orNotFound, titled } from '@/app/_server/visit';
import { readProblem } from '@/lib/problems/problems';
import { listTests, openTests } from '@/lib/problems/tests';
import { TestManager } from './test-manager';

export const generateMetadata = titled('admin');

export default async function TestsPage({
  params,
}: {
  params: Promise<{ slug: string }>;
}): Promise<ReactNode> {
  const { slug } = await params;
  const visit = await getAdminVisit(`/admin/problems/${slug}/tests`);
  const t = await getTranslations('tests');
  const problem = await orNotFound(readProblem(visit.services, slug, visit));
  const tests = await listTests(await openTests(visit.services, slug, visit.person));
  const back = (
    <Link
      href="/admin"
      className="inline-flex items-center gap-1 text-sm text-muted hover:text-ink"
    >
      <ArrowLeft className="size-4" />
      {t('back')}
    </Link>
  );
  return (
    <Page above={back} title={t('title', { problem: problem.title })} lead={t('lead')}>
      <TestManager problem={problem} tests={tests} />
    </Page>
  );
}
