import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { Notice } from '@/app/_components/feedback';
import { Link } from '@/app/_components/link';
import { LocalTime } from '@/app/_components/local-time';
import { Page, Section } from '@/app/_components/page';
import { TextBlock } from '@/app/_components/text-block';
import { getAdminVisit, orNotFound, titledForAdmins } from '@/app/_server/visit';
import { SubmissionState } from '@/app/submissions/submission-state';
import { readProblem } from '@/lib/problems/problems';
import { findSubmission, readSource, viewSubmission } from '@/lib/submissions/read';
import { JudgementList, TestTable } from './judged';
import { RejudgeButton } from './rejudge-button';

export const generateMetadata = titledForAdmins('nav.submissions');

export default async function SubmissionPage({
  params,
}: {
  params: Promise<{ id: string }>;
}): Promise<ReactNode> {
  const { id } = await params;
  const visit = await getAdminVisit(`/admin/submissions/${id}`);
  const { services, person, locale } = visit;
  const t = await getTranslations('admin.people.submissions');
  const row = await orNotFound(findSubmission(services, id, person));
  const submission = await viewSubmission(services, row.id, locale);
  const { source } = await readSource(services, row);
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
      <div className="card flex flex-wrap items-center justify-between gap-3 p-4">
        <SubmissionState of={submission} />
        <RejudgeButton
          id={row.id}
          problem={problem.slug}
          isJudging={submission.status !== 'done'}
        />
      </div>
      {submission.isOutdated && <Notice tone="info">{t('outdatedLead')}</Notice>}
      {submission.message && <TextBlock label={t('message')} text={submission.message} />}
      <Section title={t('code')}>
        <pre
          tabIndex={0}
          className="card max-h-[36rem] overflow-auto p-4 font-mono text-[13px] leading-5"
        >
          {source}
        </pre>
      </Section>
      {submission.tests.length > 0 && <TestTable of={submission} />}
      {submission.history.length > 1 && <JudgementList of={submission} />}
    </Page>
  );
}
