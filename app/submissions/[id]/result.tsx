import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { TextBlock } from '@/app/_components/text-block';
import { VerdictHistory } from '@/app/_components/verdicts/verdict-history';
import type { Visit } from '@/app/_server/visit';
import { UsageText } from '@/app/problems/[slug]/results/usage';
import { readProblem } from '@/lib/problems/problems';
import type { Draft, SubmissionSummary } from '@/lib/schemas';
import { viewSubmission } from '@/lib/submissions/read';
import { SubmissionState } from '../submission-state';
import { WorkspaceResult } from './workspace-result';

export function BriefResult({ of }: { of: SubmissionSummary }): ReactNode {
  return (
    <div role="status" className="card flex flex-wrap items-center justify-between gap-3 p-4">
      <SubmissionState of={of} />
      <span className="text-sm text-muted">
        <UsageText {...of} />
      </span>
    </div>
  );
}

interface FullResultProps {
  visit: Visit;
  of: SubmissionSummary;
  code: Draft;
  /** Without the problem's rules, nothing can be drawn. */
  isProblemOpen: boolean;
}

/** Only for those who may read all of it. */
export async function FullResult({
  visit,
  of,
  code,
  isProblemOpen,
}: FullResultProps): Promise<ReactNode> {
  const { services, person } = visit;
  const t = await getTranslations('learners.submission');
  const submission = await viewSubmission(services, of.id, visit);
  if (!isProblemOpen) {
    return (
      <>
        <BriefResult of={submission} />
        <VerdictHistory {...submission} />
        {submission.message && <TextBlock label={t('message')} text={submission.message} />}
      </>
    );
  }
  const problem = await readProblem(services, of.problem, visit);
  return <WorkspaceResult {...{ problem, submission, code }} accountId={person?.id ?? null} />;
}
