import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { Link } from '@/app/_components/link';
import { LocalTime } from '@/app/_components/local-time';
import { Page, Section } from '@/app/_components/page';
import { getAdminVisit, orNotFound, titledForAdmins } from '@/app/_server/visit';
import { CodeListing } from '@/app/submissions/[id]/code-listing';
import { FullResult } from '@/app/submissions/[id]/result';
import { readProblem } from '@/lib/problems/problems';
import { findSubmission, readSource, viewSubmission } from '@/lib/submissions/read';
import { RejudgeButton } from './rejudge-button';

export const generateMetadata = titledForAdmins('nav.submissions');

export default async function SubmissionPage({
  params,
}: {
  params: Promise<{ id: string }>;
}): Promise<ReactNode> {
  const { id } = await params;
  const visit = await getAdminVisit(`/admin/submissions/${id}`, 'reviewWork');
  const { services, person } = visit;
  const t = await getTranslations('admin.people.submissions');
  const row = await orNotFound(findSubmission(services, id, person));
  const submission = await viewSubmission(services, row.id, visit);
  const code = await readSource(services, row);
  const problem = await readProblem(services, submission.problem, visit);
  const owner = await services.db.user.findUniqueOrThrow({ where: { id: row.userId } });
  const language = services.languages.find((known) => known.id === row.language);
  const lead = (
    <span className="flex flex-wrap gap-x-4 gap-y-1">
      <Link href={{ pathname: '/admin/submissions', query: { user: owner.name } }} className="link">
        {owner.name}
      </Link>
      <Link href={`/problems/${problem.slug}`} className="link">
        {problem.title}
      </Link>
      <span>{language?.name ?? row.language}</span>
      <LocalTime iso={submission.createdAt} />
    </span>
  );
  return (
    <Page title={t('one', { id })} lead={lead}>
      <div className="flex flex-wrap items-center gap-3">
        <RejudgeButton
          id={row.id}
          problem={problem.slug}
          isJudging={submission.status !== 'done'}
        />
      </div>
      <FullResult visit={visit} of={submission} code={code} isProblemOpen />
      <Section title={t('code')}>
        <CodeListing label={t('code')} source={code.source} />
      </Section>
    </Page>
  );
}
