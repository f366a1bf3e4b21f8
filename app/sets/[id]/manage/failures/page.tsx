import { CircleCheck } from 'lucide-react';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { EmptyState, Notice } from '@/app/_components/feedback';
import { LivePage } from '@/app/_components/live-page';
import { Section } from '@/app/_components/page';
import { ProgressBar } from '@/app/_components/progress-bar';
import { BrowserMessages } from '@/app/_server/browser-messages';
import {
  getSetVisit,
  type SetPageProps,
  type SetVisit,
  titledInSet,
} from '@/app/_server/set-visit';
import { readFailures } from '@/lib/feedback/failures';
import { findVersion } from '@/lib/problems/versions';
import type { ProblemFailures } from '@/lib/schemas';
import { GroupCard } from './group-card';
import { GroupComments } from './group-comment';

/** Of each problem. A class can have as many groups as people, and pictures make a page heavy. */
const PICTURED_GROUPS = 12;

export const generateMetadata = titledInSet('failures');

async function ProblemGroups({
  visit: { services, set },
  problem: { slug, title, groups, closed },
}: {
  visit: SetVisit;
  problem: ProblemFailures;
}): Promise<ReactNode> {
  const t = await getTranslations('feedback.failures');
  const hasExample = groups.some(({ example }) => example);
  const rules = hasExample ? (await findVersion(services.db, { problem: { slug } })).rules : null;
  return (
    <Section title={<span className="wrap-anywhere">{title}</span>}>
      {closed > 0 && <Notice tone="info">{t('closed', { count: closed })}</Notice>}
      {groups.length + closed === 0 && (
        <div className="card">
          <EmptyState icon={CircleCheck}>{t('empty')}</EmptyState>
        </div>
      )}
      {groups.map((group, index) => (
        <GroupCard
          key={group.key}
          {...{ slug, group }}
          rules={index < PICTURED_GROUPS ? rules : null}
          canComment={!set.isArchived}
        />
      ))}
    </Section>
  );
}

export default async function FailuresPage({ params }: SetPageProps): Promise<ReactNode> {
  const { id } = await params;
  const visit = await getSetVisit(`/sets/${id}/manage/failures`, id, 'assistClass');
  const { services, person, locale, stored } = visit;
  const t = await getTranslations('feedback');
  const { problems, searches } = await readFailures(services, stored, person, locale);
  return (
    <BrowserMessages part="feedback">
      <LivePage route="GET /sets/{id}/failures/events" params={{ id }} />
      <p className="max-w-3xl text-sm text-muted">{t('failures.lead')}</p>
      {stored.kind === 'exam' && !stored.releasedAt && (
        <Notice tone="info">{t('awaitsRelease')}</Notice>
      )}
      {searches.done < searches.total && (
        <ProgressBar label={t('failures.progress', searches)} {...searches} />
      )}
      <GroupComments setId={stored.id} accountId={person.id}>
        {problems.map((problem) => (
          <ProblemGroups key={problem.slug} {...{ visit, problem }} />
        ))}
      </GroupComments>
    </BrowserMessages>
  );
}
