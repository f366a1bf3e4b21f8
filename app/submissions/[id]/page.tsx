import { LockKeyhole } from 'lucide-react';
import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { buttonClass } from '@/app/_components/button';
import { EmptyState } from '@/app/_components/feedback';
import { Link } from '@/app/_components/link';
import { LivePage } from '@/app/_components/live-page';
import { LocalTime } from '@/app/_components/local-time';
import { Page, Section } from '@/app/_components/page';
import { PersonLink } from '@/app/_components/person-link';
import { getPeopleVisit } from '@/app/_server/visit';
import { orWithheld, WithheldPage } from '@/app/_server/withheld-page';
import { isRefusal } from '@/lib/base/refusal';
import { translateRefusal } from '@/lib/base/translate-refusal';
import type { PublicSubmission } from '@/lib/schemas';
import { readChanges } from '@/lib/submissions/changes';
import { readSource } from '@/lib/submissions/read';
import { findPublicSubmission } from '@/lib/submissions/sharing';
import { type Names, readNames } from '../names';
import { ChangeList } from './change-list';
import { DiscussedCode } from './discussed-code';
import { BriefResult, FullResult } from './result';

interface Props {
  params: Promise<{ id: string }>;
}

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  return { title: (await getTranslations('learners.submission'))('title', await params) };
}

async function Byline({ of, names }: { of: PublicSubmission; names: Names }): Promise<ReactNode> {
  const t = await getTranslations('learners.submission');
  const { username, problem, language, createdAt, verdict, code } = of;
  const title = names.problem.get(problem);
  const accepted = { pathname: '/submissions', query: { problem, verdict: 'AC' } };
  return (
    <span className="flex flex-wrap gap-x-4 gap-y-1 wrap-anywhere">
      <PersonLink name={username} className="link" />
      {title ? (
        <Link href={`/problems/${problem}`} className="link">
          {title}
        </Link>
      ) : (
        <span>{problem}</span>
      )}
      <span>{names.language.get(language) ?? language}</span>
      <LocalTime iso={createdAt} />
      {title && verdict === 'AC' && code === 'open' && (
        <Link href={accepted} className="link">
          {t('others')}
        </Link>
      )}
    </span>
  );
}

export default async function SubmissionPage({ params }: Props): Promise<ReactNode> {
  const { id } = await params;
  const visit = await getPeopleVisit(`/submissions/${id}`);
  const { services, person } = visit;
  const t = await getTranslations();
  const found = await orWithheld(findPublicSubmission(services, id, person));
  if (isRefusal(found)) return <WithheldPage refusal={found} />;
  const { submission, summary, codeRefusal, mayReadAll } = found;
  const names = await readNames(visit, [summary.problem]);
  const code = summary.code === 'open' ? await readSource(services, submission) : null;
  const changes =
    code && mayReadAll && (await readChanges(services, submission, code.source, person));
  return (
    <Page
      title={t('learners.submission.title', { id: `${summary.id}` })}
      lead={<Byline of={summary} names={names} />}
    >
      {summary.status !== 'done' &&
        (mayReadAll ? (
          <LivePage route="GET /submissions/{id}/events" params={{ id }} />
        ) : (
          <LivePage route="GET /submissions/recent/events" />
        ))}
      {code && mayReadAll ? (
        <FullResult
          visit={visit}
          of={summary}
          code={code}
          isProblemOpen={names.problem.has(summary.problem)}
        />
      ) : (
        <BriefResult of={summary} />
      )}
      <Section title={t('learners.submission.code')}>
        {code && (
          <DiscussedCode
            {...{ visit, mayReadAll }}
            submissionId={summary.id}
            source={code.source}
          />
        )}
        {codeRefusal && (
          <div className="card">
            <EmptyState icon={LockKeyhole}>
              {translateRefusal(codeRefusal, visit.locale)}
              {summary.code === 'solveFirst' && (
                <Link href={`/problems/${summary.problem}`} className={buttonClass('primary')}>
                  {t('learners.submission.solve')}
                </Link>
              )}
            </EmptyState>
          </div>
        )}
      </Section>
      {changes && <ChangeList {...changes} />}
    </Page>
  );
}
