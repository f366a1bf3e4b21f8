'use client';

import type { ReactNode } from 'react';
import { lazyPart } from '@/app/_components/lazy-part';
import { useStepRequest } from '@/app/_components/stepper/use-step-request';
import { LiveWithheld } from '@/app/problems/[slug]/live-withheld';
import { OutcomeView } from '@/app/problems/[slug]/results/outcome-view';
import { useRunInputs } from '@/app/problems/[slug]/use-run-inputs';
import type { Draft, ProblemDetail, SubmissionView } from '@/lib/schemas';
import { showLine } from './code-listing';

const StepperCard = lazyPart(
  async () => (await import('@/app/_components/stepper/stepper-card')).StepperCard,
);

interface WorkspaceResultProps {
  problem: ProblemDetail;
  submission: SubmissionView;
  code: Draft;
  accountId: string | null;
}

/** The result as the problem's page shows it, with its verdict history and counterexample. */
export function WorkspaceResult({
  problem,
  submission,
  code,
  accountId,
}: WorkspaceResultProps): ReactNode {
  const runInputs = useRunInputs(problem, accountId);
  const { request, open, close } = useStepRequest();
  return (
    <>
      {Object.keys(problem.withheld).length > 0 && (
        <LiveWithheld slug={problem.slug} withheld={problem.withheld} />
      )}
      <div className="card">
        <OutcomeView
          outcome={{ kind: 'submission', code, submission }}
          problem={problem}
          runInputs={runInputs}
          onMarks={() => {}}
          onGoTo={({ line }) => showLine(line)}
          onStep={open}
        />
      </div>
      {request && <StepperCard problem={problem} request={request} onClose={() => close()} />}
    </>
  );
}
